// Every pair of shapes against the brute-force reference.
#include "pair_scenes.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"
#include "support/exceptions.hpp"

#include <cfenv>
#include <map>

using namespace raum::test;
using namespace raum::test::pairs;

namespace {

/// The longest length among the numbers that make up the scene.
long double size_of(const Scene& scene) {
    long double size = 0;
    for (const Figure& f : {scene.a, scene.b}) {
        const long double margin = f.radius + (f.kind == FigureKind::obb ? norm(f.vector) : 0);
        for (std::size_t i = 0; i < std::max<std::size_t>(f.facts().points, 1); ++i) {
            size = std::max(size, norm(f.points[i] - scene.origin) + margin);
        }
    }
    return size == 0 ? 1 : size;
}

/// Keeps the worst error in each property, with its scene. Catch2's option -s prints them.
class Errors {
public:
    /// An error of length. It is measured in sizes of the scene, after the roundings that its distance from the origin
    /// forces on any answer, and those of `travel`.
    void add(const char* property, const Scene& scene, long double error, long double travel = 0,
             bool is_fitted = false) {
        const long double forced = 8 * scene.rounding() * (norm(scene.origin) + travel);
        const long double share = std::isnan(error) ? 1 : (error - forced) / size_of(scene);
        Record& record = records_[{property, is_fitted ? 1e-3L : scene.in_double ? 1e-9L : 1e-5L}];
        if (share > record.error) record = {share, scene};
    }

    /// The same, for what the manual gives a wider bound on a user's curved shape.
    void add_fitted(const char* property, const Scene& scene, long double error, long double travel = 0) {
        add(property, scene, error, travel, scene.has(FigureKind::curved_user));
    }

    void expect(const char* property, const Scene& scene, bool holds) {
        add(property, scene, holds ? 0 : std::numeric_limits<long double>::quiet_NaN());
    }

    void check() const {
        CHECK_FALSE(records_.empty());
        for (const auto& [key, record] : records_) {
            INFO(key.first << ": " << record.error << " in " << text_of(record.scene));
            CHECK(record.error <= key.second);
        }
    }

private:
    struct Record {
        long double error = -std::numeric_limits<long double>::infinity();
        Scene scene;
    };
    std::map<std::pair<std::string_view, long double>, Record> records_;  ///< By property and bound.
};

long double distance_after(Scene scene, const Exact& offset) {
    scene.a = moved(scene.a, offset);
    return gap_in(scene).distance;
}

/// A dart is left by a way no longer than that out of its hull.
Scene with_hulls(Scene scene) {
    for (Figure* f : {&scene.a, &scene.b}) {
        if (f->kind == FigureKind::dart) f->kind = FigureKind::convex_polygon;
    }
    return scene;
}

/// Rounding can dent a polygon that is flat.
bool may_be_concave(const Figure& f) {
    const auto& [a, b, c, d, unused] = f.points;
    const long double least =
        std::min({across(b - a, c - b).z * across(d - c, a - d).z, across(c - b, d - c).z * across(a - d, b - a).z,
                  across(b - a, c - b).z * across(c - b, d - c).z});
    return f.kind == FigureKind::dart || (f.kind == FigureKind::convex_polygon && least < 1e-24L);
}

bool is_unit(const Exact& v, const Scene& scene) {
    return std::abs(norm(v) - 1) <= 8 * scene.rounding();
}

bool is_finite(const Answers& r) {
    long double sum = r.distance + r.contact.amount + r.hit.amount;
    for (const Exact& v : {r.on_a, r.on_b, r.contact.point, r.contact.normal, r.hit.point, r.hit.normal})
        sum += norm(v);
    return std::isfinite(sum);
}

bool all_miss(const Answers& r) {
    return !r.overlaps && r.distance != 0 && !r.contact.found && !r.hit.found;
}

/// The numbers of a figure that its shape is made of.
std::vector<long double*> fields_of(Figure& f, int dimension) {
    std::vector<long double*> fields;
    const auto add = [&](Exact& v) {
        fields.insert(fields.end(), {&v.x, &v.y});
        if (dimension == 3) fields.push_back(&v.z);
    };
    for (std::size_t i = 0; i < f.facts().points; ++i) add(f.points[i]);
    if (f.facts().has_vector) add(f.vector);
    if (f.facts().has_radius) fields.push_back(&f.radius);
    if (f.kind == FigureKind::plane) fields.push_back(&f.d);
    if (f.kind == FigureKind::obb) fields.push_back(&f.turn_w);
    if (f.kind == FigureKind::obb && dimension == 3) add(f.turn);
    return fields;
}

}  // namespace

TEST_CASE("the reference for pairs gives distances and depths that are known") {
    if (!has_wider_reference<double>()) return;
    const Figure cube{FigureKind::aabb, {Exact{0, 0, 0}, Exact{2, 2, 2}}};
    const auto to_cube = [&](const Figure& f) { return gap_in({3, false, f, cube}).distance; };
    CHECK(std::abs(to_cube({FigureKind::point, {Exact{3, 4, 4}}}) - 3) < 1e-15L);
    CHECK(std::abs(to_cube({FigureKind::point, {Exact{5, 6, 1}}}) - 5) < 1e-15L);
    CHECK(std::abs(to_cube({FigureKind::point, {Exact{1, 1.75L, 1}}}) + 0.25L) < 1e-15L);
    CHECK(std::abs(to_cube({FigureKind::segment, {Exact{6, 0, 1}, Exact{0, 6, 1}}}) - std::sqrt(2.0L)) < 1e-15L);
    CHECK(std::abs(to_cube({FigureKind::line, {Exact{3, 0, 1}}, {1, -1, 0}}) + std::sqrt(0.5L)) < 1e-15L);
}

TEST_CASE("every pair has the distance of the reference, between points on the shapes") {
    Errors errors;
    for_each_scene(1, with_effort(3), [&](const Scene& scene) {
        const Answers r = ask(scene);
        // Two lines can be closest very far away, where no point is exact.
        const long double travel = scene.has_contacts() ? 0 : norm(r.on_a - scene.origin);
        if (scene.has_contacts()) {
            errors.add("distance", scene, std::abs(r.distance - std::max(gap_in(scene).distance, 0.0L)));
        } else {
            errors.add("no nearer points", scene, r.distance - std::max(gap_in(scene, {}, 8).distance, 0.0L));
        }
        errors.expect("overlap is distance zero", scene, r.overlaps == (r.distance == 0));
        errors.add("points are that far apart", scene, std::abs(norm(r.on_a - r.on_b) - r.distance), travel);
        errors.add("point is on a", scene, height_above(scene.a, r.on_a, scene), travel);
        errors.add("point is on b", scene, height_above(scene.b, r.on_b, scene), travel);
    });
    errors.check();
}

TEST_CASE("every pair's contact is the shortest way out") {
    Errors errors;
    for_each_scene(2, with_effort(3), [&](const Scene& scene) {
        if (!scene.has_contacts()) return;
        const Answers r = ask(scene);
        errors.expect("contact if and only if overlap", scene, r.contact.found == r.overlaps);
        if (!r.contact.found) return;
        const auto& [found, depth, point, normal] = r.contact;
        const Scene hulls = with_hulls(scene);
        const long double size = size_of(scene);
        errors.expect("unit normal", scene, is_unit(normal, scene) && depth >= 0);
        if (may_be_concave(scene.a) || may_be_concave(scene.b)) {
            errors.add_fitted("no deeper than the hull", scene, depth + gap_in(hulls).distance);
            errors.add_fitted("leads out of a concave polygon", scene, -distance_after(scene, normal * depth));
            return;
        }
        errors.add_fitted("depth", scene, std::abs(depth + gap_in(hulls).distance));
        errors.add_fitted("normal leads out", scene, std::abs(distance_after(hulls, normal * (depth + size)) - size));
        errors.add_fitted("deepest point of a", scene, height_above(hulls.a, along(point, normal, -depth / 2), scene));
        errors.add_fitted("deepest point of b", scene, height_above(hulls.b, along(point, normal, depth / 2), scene));
    });
    errors.check();
}

TEST_CASE("corners that are almost in line do not hide the shortest way out") {
    const Figure box{FigureKind::aabb,
                     {Exact{3.27771232e-08f, -4.9616105e-08f, -0.99999994f}, Exact{0.99999994f, 1, 0.50000006f}}};
    const Figure wedge{FigureKind::user,
                       {Exact{-0.49999994f, 0.500000119f, -0.500000119f},
                        Exact{0.50000006f, -7.84203777e-08f, -0.49999994f}, Exact{1, 0.99999994f, 1},
                        Exact{-0.5f, 8.62584031e-08f, -0.50000006f}}};
    const Scene scene{3, false, box, wedge};
    CHECK(std::abs(ask(scene).contact.amount + gap_in(scene).distance) < 1e-6L);
}

TEST_CASE("every pair's sweep stops at the surface and never tunnels") {
    Errors errors;
    for_each_scene(3, with_effort(3), [&](const Scene& scene) {
        if (!scene.has_contacts()) return;
        const auto [found, t, point, normal] = ask(scene).hit;
        const long double start = gap_in(scene).distance;
        const long double size = size_of(scene);
        const long double travel = norm(scene.motion);
        // From inside a concave polygon, there is no one depth that could only lessen.
        const bool is_concave = may_be_concave(scene.a) || may_be_concave(scene.b);
        if (is_concave && start < 1e-5L * size + 8 * scene.rounding() * norm(scene.origin)) return;

        // A sweep passes what it would only brush by the rounding of its coordinates.
        const long double graze = 8 * norm(scene.origin);
        const Exact way = scene.motion * (found ? t : 1);
        errors.add("gets no deeper", scene, std::min(start, 0.0L) - gap_in(scene, way).distance, travel + graze);
        if (!found) return;
        const long double end = distance_after(scene, way);
        errors.expect("moves into the target", scene, t >= 0 && t <= 1 && inner(normal, scene.motion) < 0);
        errors.expect("unit normal", scene, is_unit(normal, scene));
        errors.add("stops at the surface", scene, t == 0 || is_concave ? end : std::abs(end), travel);
        errors.add_fitted("point is on the target", scene, height_above(scene.b, point, scene), travel);
        if (t > 0) errors.add("point is on the mover", scene, height_above(moved(scene.a, way), point, scene), travel);
        if (is_concave) return;
        const long double backed_off = distance_after(scene, along(way, normal, size));
        errors.add_fitted("normal leads out", scene, std::abs(backed_off - end - size), travel);
    });
    errors.check();
}

TEST_CASE("every pair gives the same answers with its arguments swapped") {
    Errors errors;
    for_each_scene(4, with_effort(3), [&](const Scene& scene) {
        const Answers r = ask(scene);
        const Answers back = ask(reversed(scene));
        errors.expect("overlap", scene, r.overlaps == back.overlaps && r.contact.found == back.contact.found);
        errors.add("distance", scene, std::abs(r.distance - back.distance));
        errors.add("depth", scene, std::abs(r.contact.amount - back.contact.amount));
    });
    errors.check();
}

TEST_CASE("every pair gives the same verdicts in any unit, and finite answers with no invalid operation") {
    Errors errors;
    for_each_scene(5, with_effort(3), [&](const Scene& scene) {
        const Answers r = ask(scene);
        for (const double factor : units) {
            const Scene other{scene.dimension, scene.in_double, resized(scene.a, factor), resized(scene.b, factor),
                              scene.motion * factor};
            std::feclearexcept(FE_ALL_EXCEPT);
            const Answers s = ask(other);
            errors.expect("no invalid operation", scene, raised() == 0);
            errors.expect("finite", scene, is_finite(s));
            errors.expect("overlap", scene, s.overlaps == r.overlaps && s.contact.found == r.contact.found);
            errors.expect("hit", scene, s.hit.found == r.hit.found);
            errors.add("distance", scene, std::abs(s.distance / factor - r.distance));
        }
    });
    errors.check();
}

TEST_CASE("every pair misses with NaN in any field, or with an empty shape") {
    constexpr long double not_a_number = std::numeric_limits<long double>::quiet_NaN();
    Errors errors;
    for_each_scene(6, 1, [&](Scene scene) {
        for (Figure* figure : {&scene.a, &scene.b}) {
            for (long double* field : fields_of(*figure, scene.dimension)) {
                const long double kept = std::exchange(*field, not_a_number);
                const Answers r = ask(scene);
                errors.expect("NaN misses", scene, all_miss(r));
                errors.expect("distance is NaN", scene, std::isnan(r.distance));
                *field = kept;
            }
            using enum FigureKind;
            const FigureKind kind = figure->kind;
            if (kind != sphere && kind != capsule && kind != aabb && kind != obb && kind != hull && kind <= plane)
                continue;
            figure->is_empty = true;
            const Answers r = ask(scene);
            errors.expect("empty misses", scene, all_miss(r) && is_finite(r) && r.distance > 1e38L);
            figure->is_empty = false;
        }
        scene.motion.y = not_a_number;
        errors.expect("NaN motion misses", scene, !ask(scene).hit.found);
    });
    errors.check();
}
