/// @file
/// The contacts of one shape with a surface, each of which may use those that are deeper.
#pragma once

#include <raum/mesh/surface_contacts.hpp>

namespace raum::detail::inline RAUM_ISA {

/// The triangles that a shape touches, some at a time. Most find their deeper neighbour here, and need not ask the
/// tree.
template <MeshPlace Place, MeshCollider S>
class TouchedTriangles {
public:
    explicit TouchedTriangles(const SurfaceQuery<Place, S>& query) noexcept : query_(query) {}

    /// False if it is full, and must be emptied.
    bool add(const Trianglef& triangle, std::uint32_t number) noexcept {
        const Separation own = own_contact(query_.shape, triangle);
        if (own.touches) entries_[count_++] = Entry::of(triangle, number, own);
        return count_ != room;
    }

    /// Calls `visit(contact, number)` for each, until that returns false, and then forgets them.
    template <class Visit>
        requires std::is_invocable_r_v<bool, Visit, Contact<float>, std::uint32_t>
    bool empty_into(const Visit& visit) {
        sort_by_depth();
        if (query_.proxy().is_usable()) dig_out_steep();
        for (unsigned i = 0; i < count_; ++i) {
            Entry& entry = entries_[order_[i]];
            entry.contact = contact_at(i);
            if (!visit(entry.contact, entry.number)) return false;
        }
        count_ = 0;
        return true;
    }

private:
    static constexpr unsigned room = 64;
    /// If the shape's middle is nearer to the surface than this share of its depth, no side is more outside than
    /// another.
    static constexpr double least_clearance_share = 0.125;

    /// It has the fields of its own `Separation`, whose defaults would have to be written to all of the room.
    struct Entry {
        Trianglef triangle;
        Aabbf bounds;
        std::uint32_t number;
        Vec3d on_a;
        Vec3d on_b;
        Vec3d normal;
        double distance;
        Contact<float> contact;

        RAUM_FAST static Entry of(const Trianglef& triangle, std::uint32_t number, const Separation& own) noexcept {
            return {triangle, bounds_of(triangle), number, own.on_a, own.on_b, own.normal, own.distance, {}};
        }
    };

    /// A buried triangle is steep to its cover. So it is steep to the deepest contact, or to the triangle that leans
    /// most from that, and only those are worth a search.
    void dig_out_steep() noexcept {
        if (count_ < 2 && deepest_normal_ == Vec3d::zero()) return;
        for (unsigned i = 0; i < count_ && !is_sunk_to_middle_; ++i) {
            const Entry& entry = entries_[i];
            const double clearance = dot(query_.proxy().center - entry.on_b, entry.normal);
            is_sunk_to_middle_ = clearance < mul(entry.distance, -least_clearance_share);
        }
        if (is_sunk_to_middle_) return;
        if (deepest_normal_ == Vec3d::zero()) deepest_normal_ = leaning_normal_ = entries_[order_[0]].normal;
        Vec3d normals[room];
        for (unsigned i = 0; i < count_; ++i) {
            normals[i] = Face::of(entries_[i].triangle).normal();
            if (abs(dot(normals[i], deepest_normal_)) < abs(dot(leaning_normal_, deepest_normal_)) &&
                normals[i] != Vec3d::zero())
                leaning_normal_ = normals[i];
        }
        for (unsigned i = 0; i < count_; ++i) {
            if (is_steep(normals[i], deepest_normal_) || is_steep(normals[i], leaning_normal_)) dig_out(entries_[i]);
        }
        if (leaning_normal_ != deepest_normal_) sort_by_depth();
    }

    /// A buried triangle gives way to its cover, which may be buried in turn. Twelve faces meet at a corner of blocks.
    void dig_out(Entry& entry) const noexcept {
        for (int layer = 0; layer < 12; ++layer) {
            const Maybe<Trianglef> cover = cover_of(query_, Face::of(entry.triangle), entry.on_b);
            if (!cover) return;
            const Separation own = own_contact(query_.shape, *cover);
            // Rounding can leave out the cover of a triangle that is barely touched.
            const Vec3d up = normal_toward(Face::of(*cover), query_.proxy().center);
            entry =
                Entry::of(*cover, entry.number, own.touches ? own : Separation{true, 0, up, entry.on_b, entry.on_b});
        }
    }

    void sort_by_depth() noexcept {
        for (unsigned i = 0; i < count_; ++i) {
            unsigned place = i;
            for (; place != 0 && entries_[order_[place - 1]].distance > entries_[i].distance; --place)
                order_[place] = order_[place - 1];
            order_[place] = static_cast<std::uint8_t>(i);
        }
    }

    RAUM_FAST static Contact<float> narrowed(const Separation& s) noexcept {
        return contact_of<ScalarOf<S>, 3>(s).value_or(Contact<float>{});
    }

    /// Those that are deeper have their contact already.
    [[nodiscard]] Contact<float> contact_at(unsigned place) const noexcept {
        const Entry& entry = entries_[order_[place]];
        const Separation own{true, entry.distance, entry.normal, entry.on_a, entry.on_b};
        const Face face = Face::of(entry.triangle);
        if (!query_.proxy().is_usable() || query_.is_face_normal(own.normal, face)) return narrowed(own);
        const Contact<float> found = contact_across_seam(place, face, own);
        return is_another_side(Vec3d(found.normal), face, own) ? narrowed(contact_under_seam(query_, face, own))
                                                               : found;
    }

    [[nodiscard]] Contact<float> contact_across_seam(unsigned place, const Face& face,
                                                     const Separation& own) const noexcept {
        const Aabbf round_point = query_.box_round(face, own.on_b);
        for (unsigned i = place; i-- != 0;) {
            const Entry& deeper = entries_[order_[i]];
            if (aligned_overlap(deeper.bounds, round_point) &&
                query_.blocks(Face::of(deeper.triangle), own.on_b, own.normal, query_.crack_at(face)))
                return deeper.contact;
        }
        return narrowed(surface_contact(query_, entries_[order_[place]].triangle, own));
    }

    const SurfaceQuery<Place, S>& query_;
    Entry entries_[room];
    std::uint8_t order_[room];  ///< The deepest first.
    unsigned count_ = 0;
    Vec3d deepest_normal_{};  ///< Among the first that there was room for.
    Vec3d leaning_normal_{};
    bool is_sunk_to_middle_ = false;
};

}  // namespace raum::detail::inline RAUM_ISA
