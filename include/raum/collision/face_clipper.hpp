/// @file
/// Makes a manifold from the separation of two shapes and their supporting faces. It does not know their types.
#pragma once

#include <raum/collision/corner_faces.hpp>
#include <raum/collision/manifold.hpp>
#include <raum/collision/patch.hpp>
#include <raum/collision/probed_face.hpp>
#include <raum/query/convex/separation.hpp>

namespace raum::detail::inline RAUM_ISA {

/// A face that is steeper to the normal than this cosine counts as one edge. Its plane would magnify the rounding of
/// its corners by over 16.
RAUM_CONSTANT double least_facing = 0x1p-4;

/// Two round strips touch along a line while their crests are within this share of their radii of each other. The
/// normal there is within 4 degrees of the manifold's.
RAUM_CONSTANT double crest_share = 0x1p-4;

/// The separation's own point stands for a point of the patch that is within this share of the size.
RAUM_CONSTANT double same_point_share = 0x1p-6;

/// It works in a space whose origin is the separation's point, whose z is the normal, and where the size is about 1.
/// That space is the same in either order of the shapes, and so are the points.
class FaceClipper {
public:
    /// `size` is that of the smaller shape.
    constexpr FaceClipper(const Separation& s, double margin, double size, const PatchSlack& slack,
                          int dimension) noexcept
        : origin_(s.on_a / 2 + s.on_b / 2), scale_(unit_scale(size)), is_exchanged_(dot(s.normal, skew_direction) < 0),
          is_flat_(dimension == 2), margin_(mul(margin, scale_)),
          depth_(component_max(mul(0 - s.distance, scale_), 0 - margin_)),
          forgiven_(s.distance == 0 ? mul(dot(s.on_a - s.on_b, s.normal), scale_) : 0),
          slack_{mul(slack.level, scale_), mul(slack.gap, scale_), mul(slack.lateral, scale_),
                 mul(slack.rocking, scale_)} {
        const Vec3d z = is_exchanged_ ? 0 - s.normal : s.normal;
        const Vec3d x = is_flat_ ? Vec3d{-z.y, z.x, 0} : steady_tangent(z);
        axes_ = Mat3d::from_columns(x, cross(z, x), z);
    }

    /// Adds the points where a face of the first shape meets one of the second. Only in 2D may it be called again.
    constexpr void clip(const SupportingFace& a, const SupportingFace& b) noexcept {
        if (a.count < 2 || b.count < 2) return;
        SupportingFace upper;
        SupportingFace lower;
        take_in(is_exchanged_ ? b : a, -1, upper);
        take_in(is_exchanged_ ? a : b, 1, lower);
        if (lower.count > 2) {
            clip_by_polygon(upper, lower, true);
        } else if (upper.count > 2) {
            clip_by_polygon(lower, upper, false);
        } else {
            add_ends(upper, lower, true);
            add_ends(lower, upper, false);
        }
        patch_.keep_depths(-margin_ - slack_.gap, depth_ + mul(slack_.gap, 1 / least_facing));
        if (is_flat_ && patch_.count > 3) keep_ends_and_deepest();
    }

    /// Whether a point can stand for the separation's own.
    RAUM_FUNC bool has_deepest() const noexcept {
        bool found = false;
        for (int i = 0; i < patch_.count; ++i) found = found || slack_.may_stand_for(patch_.points[i].depth, depth_);
        return found;
    }

    /// Adds the separation's own point, unless another can stand for it. On a curved surface it is between the corners.
    /// With `is_doubtful` any can: the point of a concave polygon comes from a search, and may be in a hollow.
    constexpr void add_witness(bool is_doubtful) noexcept {
        int deepest = 0;
        int same = -1;
        for (int i = 0; i < patch_.count; ++i) {
            if (patch_.points[i].depth > patch_.points[deepest].depth) deepest = i;
            if (max_component(abs(patch_.points[i].at)) <= same_point_share) same = i;
        }
        if (patch_.count != 0 && (is_doubtful || slack_.may_stand_for(patch_.points[deepest].depth, depth_)))
            patch_.points[deepest].depth = depth_;
        else if (same < 0)
            patch_.add({{}, 0, depth_, 0, 0});
        else
            patch_.points[same] = {{}, 0, depth_, patch_.points[same].id, 0};
    }

    template <Floating T, int N>
    RAUM_FUNC Manifold<T, N> manifold() noexcept {
        Manifold<T, N> result;
        if (patch_.count == 0) return result;
        const PatchChoice choice = spanning_points(patch_, ManifoldPoints<T, N>::capacity, slack_);
        result.normal = narrow<T, N>(is_exchanged_ ? 0 - axes_[2] : axes_[2]);
        auto& points = ManifoldAccess::points_of(result);
        for (int i = 0; i < choice.count; ++i) {
            const PatchPoint& p = patch_.points[choice.index[i]];
            points.items[points.count++] = {narrow<T, N>(origin_ + axes_ * Vec3d{p.at, p.height} / scale_),
                                            round_to<T>(clamp(p.depth, 0 - margin_, depth_) / scale_),
                                            is_exchanged_ ? exchanged(p.id) : p.id};
        }
        return result;
    }

private:
    /// Each side of one face can add a corner to the other.
    using Points = ClippedPatch<2 * SupportingFace::capacity + 2>;

    /// Brings a face that looks along `facing` on z into this space, with features for ids. A steep one becomes an
    /// edge.
    constexpr void take_in(const SupportingFace& face, double facing, SupportingFace& own) const noexcept {
        own.roundness = mul(face.roundness, scale_);
        const Vec3d shift{0, 0, mul(mul(forgiven_, 0.5), facing)};
        for (int i = 0; i < face.count; ++i)
            own.add(transpose(axes_) * ((face.corners[i] - origin_) * scale_) + shift, corner_feature(face.ids[i]));
        const Vec3d area = area_vector(own, 1);
        if (own.count == 2 || abs(area.z) > length(area) * least_facing) return;
        const CornerCloud<double, 3> cloud({own.corners, static_cast<std::size_t>(own.count)}, {0, 0, facing});
        const std::size_t from = cloud.top();
        const std::size_t to = cloud.edge_end({0, 0, facing});
        const Vec3d end = own.corners[to];
        const FeaturePair end_id = own.ids[to];
        own.corners[0] = own.corners[from];
        own.ids[0] = own.ids[from];
        own.corners[1] = end;
        own.ids[1] = end_id;
        own.count = 2;
    }

    /// `is_upper` tells whether `face` is above `polygon`.
    constexpr void clip_by_polygon(const SupportingFace& face, const SupportingFace& polygon, bool is_upper) noexcept {
        const Vec3d area = area_vector(polygon, 1);
        const Vec3d slope = area / area.z;
        double level = 0;
        for (int i = 0; i < polygon.count; ++i) level += dot(slope, polygon.corners[i]);
        level /= polygon.count;

        Points spare;
        Points* from = &patch_;
        Points* to = &spare;
        for (int i = 0; i < face.count; ++i) {
            const Vec3d& p = face.corners[i];
            const double rise = level - dot(slope, p);
            from->add({p.xy(), mul_add(rise, 0.5, p.z), is_upper ? rise : 0 - rise, face.ids[i],
                       edge_feature(face.ids[i], face.ids[(i + 1) % face.count])});
        }
        for (int i = 0; i < polygon.count; ++i) {
            const auto id = [&](int step) { return polygon.ids[(i + step + polygon.count) % polygon.count]; };
            const auto edge = [&](int step) { return exchanged(edge_feature(id(step), id(step + 1))); };
            const Vec2d start = polygon.corners[i].xy();
            const Vec2d along = (polygon.corners[(i + 1) % polygon.count].xy() - start) * copy_sign(1.0, area.z);
            const double side_length = length(along);
            // Rounding decides the direction of a side that is shorter.
            if (side_length <= slack_.lateral) continue;
            const auto beyond = [&](const Vec2d& p) RAUM_LAMBDA { return cross(p - start, along); };
            const PatchSide side{edge(-1), exchanged(id(0)), edge(0), exchanged(id(1)), edge(1)};
            if (from->clip(beyond, mul(slack_.lateral, side_length), side, *to)) exchange_values(from, to);
        }
        patch_.count = from->count;
        for (int i = 0; i < patch_.count; ++i) {
            patch_.points[i] = from->points[i];
            if (!is_upper) patch_.points[i].id = exchanged(patch_.points[i].id);
        }
    }

    /// Each end of one segment is a point, if it is beside the other. Segments that cross meet only at the witness.
    constexpr void add_ends(const SupportingFace& ends, const SupportingFace& other, bool is_upper) noexcept {
        const Vec3d along = other.corners[1] - other.corners[0];
        const double run = length(along.xy());
        const double radii = ends.roundness + other.roundness;
        // Of two ends that meet, the upper one counts.
        const double spare = is_upper ? slack_.lateral : -slack_.lateral;
        const double up = is_upper ? 1 : -1;
        for (int i = 0; i < 2 && run > slack_.lateral; ++i) {
            const Vec3d& end = ends.corners[i];
            const double way = dot((end - other.corners[0]).xy(), along.xy()) / run;
            const Vec3d step = other.corners[0] + along * saturate(way / run) - end;
            const double aside = abs(cross(step.xy(), along.xy())) / run;
            const bool is_on_crest = aside <= radii * crest_share;
            if (way < -spare || way > run + spare) continue;
            if (!is_on_crest && aside > component_max(abs(step.z) / 2, slack_.lateral)) continue;
            // Between two crests, the surfaces meet nearer to the sharper one, and each has fallen away.
            const double share = is_on_crest ? divide_or(ends.roundness, radii, 0.5) : 0.5;
            const double fall = is_on_crest ? divide_or(mul(aside, aside), mul(radii, 2), 0) : 0;
            patch_.add({end.xy() + step.xy() * share, mul_add(mul(fall, up), share - 0.5, mul_add(step.z, 0.5, end.z)),
                        mul(step.z, up) - fall, is_upper ? ends.ids[i] : exchanged(ends.ids[i]), 0});
        }
    }

    /// In 2D, no other point can be chosen in the end.
    constexpr void keep_ends_and_deepest() noexcept {
        PatchPoint kept[3] = {patch_.points[0], patch_.points[0], patch_.points[0]};
        for (int i = 1; i < patch_.count; ++i) {
            const PatchPoint& p = patch_.points[i];
            if (p.at.x < kept[0].at.x) kept[0] = p;
            if (p.at.x > kept[1].at.x) kept[1] = p;
            if (p.depth > kept[2].depth) kept[2] = p;
        }
        patch_.count = 0;
        for (const PatchPoint& p : kept) patch_.add(p);
    }

    Vec3d origin_;
    Mat3d axes_;
    double scale_;
    bool is_exchanged_;  ///< Whether z is against the normal, so that the first shape is the lower.
    bool is_flat_;       ///< Whether the shapes are in 2D.
    double margin_;
    double depth_;     ///< That of the separation.
    double forgiven_;  ///< The gap that the separation counts as none.
    PatchSlack slack_;
    Points patch_;
};

}  // namespace raum::detail::inline RAUM_ISA
