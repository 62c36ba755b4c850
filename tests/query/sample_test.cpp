// Defines what sample.hpp declares, and shows that it builds the shapes that it is told to.
#include "query/sample.hpp"
#include "support/close.hpp"
#include "support/effort.hpp"

#include <raum/camera/frustum.hpp>
#include <raum/query.hpp>

#include <set>
#include <sstream>

namespace raum::test {
namespace {

template <Floating T, int N>
struct Cushion {
    Triangle<T, N> core;
    T radius;
};

template <Floating T, int N>
[[gnu::noinline]] Vec<T, N> support_point(const Cushion<T, N>& cushion, const Vec<T, N>& direction) {
    return support_point(cushion.core, direction) + direction * cushion.radius;
}

template <Floating T, int N, Kind K, Object S>
class QueriesOn final : public Queries {
public:
    [[nodiscard]] PointAnswers at_point(const Fields& fields, const Exact& p) const override {
        const Built built(fields);
        const V q = in(p);
        return {out(closest_point(built.shape, q)), signed_distance(built.shape, q), contains(built.shape, q)};
    }

    [[nodiscard]] RayAnswers along_ray(const Fields& fields, const ExactRay& line, double t_max) const override {
        const Built built(fields);
        const Ray<T, N> ray{in(line.origin), in(line.direction)};
        RayAnswers answers;
        if constexpr (N == 2 || (K != Kind::segment && K != Kind::triangle)) {
            const Hit<T, N> hit = raycast(ray, built.shape, static_cast<T>(t_max));
            answers = {hit.hit, hit.t, out(hit.point), out(hit.normal)};
        }
        if constexpr (K != Kind::polygon) {
            if (const auto span = clip(ray, built.shape, static_cast<T>(t_max))) {
                answers.clips = true;
                answers.enter = span->enter;
                answers.exit = span->exit;
            }
        }
        return answers;
    }

    [[nodiscard]] Exact support(const Fields& fields, const Exact& direction) const override {
        return out(support_point(Built(fields).shape, in(direction)));
    }

    [[nodiscard]] BoundAnswers bounds(const Fields& fields) const override {
        const Built built(fields);
        const Aabb<T, N> box = bounds_of(built.shape);
        if constexpr (K == Kind::user) {
            return {out(box.min), out(box.max), {}, 0, false};
        } else {
            const Sphere<T, N> ball = bounding_sphere(built.shape);
            return {out(box.min), out(box.max), out(ball.center), ball.radius, contains(ball, built.shape)};
        }
    }

    [[nodiscard]] MassAnswers mass(const Fields& fields) const override {
        if constexpr (K == Kind::user || K == Kind::segment || (K == Kind::triangle && N == 3)) {
            return {};
        } else {
            const Built built(fields);
            const auto inertia = inertia_tensor(built.shape, 2);
            const Exact center = out(center_of(built.shape));
            if constexpr (N == 2)
                return {area_of(built.shape), center, {{}, {}, {0, 0, inertia}}};
            else
                return {volume_of(built.shape), center, {out(inertia[0]), out(inertia[1]), out(inertia[2])}};
        }
    }

    [[nodiscard]] bool holds_ball(const Fields& fields, const Exact& center, double radius) const override {
        return contains(Built(fields).shape, Sphere<T, N>{in(center), static_cast<T>(radius)});
    }

    [[nodiscard]] bool holds_own_kind(const Fields& fields, const Fields& inner) const override {
        if constexpr (K == Kind::user || K == Kind::polygon)
            return false;
        else
            return contains(Built(fields).shape, Built(inner).shape);
    }

    [[nodiscard]] bool is_in_box(const Fields& fields, const Exact& low, const Exact& high) const override {
        return contains(Aabb<T, N>{in(low), in(high)}, Built(fields).shape);
    }

    [[nodiscard]] ViewAnswers in_view(const Fields& fields, const Frustumd& wide) const override {
        if constexpr (N == 2) {
            return {};
        } else {
            Frustum<T> frustum;
            for (int i = 0; i < 6; ++i) frustum.planes[i] = Plane<T>(wide.planes[i]);
            const Built built(fields);
            return {may_see(frustum, built.shape), contains(frustum, built.shape)};
        }
    }

private:
    using V = Vec<T, N>;

    struct Built {
        [[gnu::noinline]] explicit Built(const Fields& fields) {
            if constexpr (K == Kind::hull || K == Kind::polygon) {
                for (std::size_t i = 0; i < fields.size(); ++i)
                    points.at(i / N)[static_cast<int>(i % N)] = T(fields[i]);
                shape = {std::span(points).first(fields.size() / N)};
            } else {
                Components<S> components;
                for (std::size_t i = 0; i < components.size(); ++i) components[i] = static_cast<T>(fields.at(i));
                shape = from_components<S>(components);
            }
        }

        std::array<V, K == Kind::hull || K == Kind::polygon ? 300 : 0> points;
        S shape;
    };

    [[gnu::noinline]] static V in(const Exact& p) {
        const Vec3<T> v{static_cast<T>(p.x), static_cast<T>(p.y), static_cast<T>(p.z)};
        return V::from_array(components_of(v).data());
    }

    [[gnu::noinline]] static Exact out(const V& v) { return {v.x, v.y, N == 2 ? 0 : v[N - 1]}; }
};

template <Floating T, int N>
const Queries& queries_on(Kind kind) {
    static const QueriesOn<T, N, Kind::sphere, Sphere<T, N>> sphere;
    static const QueriesOn<T, N, Kind::capsule, Capsule<T, N>> capsule;
    static const QueriesOn<T, N, Kind::aabb, Aabb<T, N>> aabb;
    static const QueriesOn<T, N, Kind::obb, Obb<T, N>> obb;
    static const QueriesOn<T, N, Kind::segment, Segment<T, N>> segment;
    static const QueriesOn<T, N, Kind::triangle, Triangle<T, N>> triangle;
    static const QueriesOn<T, N, Kind::hull, HullView<T, N>> hull;
    static const QueriesOn<T, N, Kind::user, Cushion<T, N>> user;
    static const QueriesOn<T, 2, Kind::polygon, PolygonView<T>> polygon;
    const Queries* const all[] = {&sphere, &capsule, &aabb, &obb, &segment, &triangle, &hull, &user, &polygon};
    return *all[static_cast<int>(kind)];
}

std::string type_name(const Sample& sample) {
    const char* const names[] = {"Sphere", "Capsule", "Aabb", "Obb", "Segment", "Triangle", "Hull", "User", "Polygon"};
    return names[static_cast<int>(sample.kind)] + std::to_string(sample.dimension) + (sample.is_float ? "f" : "d");
}

void draw_rotation(Random& random, Sample& box) {
    const bool is_turned = !box.on_grid || random.integer(0, 1) == 0;
    if (box.dimension == 2) {
        box.fields.push_back(is_turned ? box.held(random.scalar<double>(-180, 180)) : 90.0 * random.integer(-2, 2));
        return;
    }
    const Vec4d turn = is_turned ? random.unit_vector<Vec4d>() : Vec4d{0.5, -0.5, 0.5, 0.5};
    for (const double x : components_of(turn)) box.fields.push_back(box.held(x));
}

}  // namespace

const Queries& Sample::queries() const {
    if (is_float) return dimension == 2 ? queries_on<float, 2>(kind) : queries_on<float, 3>(kind);
    return dimension == 2 ? queries_on<double, 2>(kind) : queries_on<double, 3>(kind);
}

std::size_t Sample::length_count() const {
    return kind == Kind::obb ? 2 * static_cast<std::size_t>(dimension) : fields.size();
}

Fields Sample::scaled_by(double factor) const {
    Fields result = fields;
    for (std::size_t i = 0; i < length_count(); ++i) result[i] *= factor;
    return result;
}

long double Sample::tolerance() const {
    // A curved shape is searched, to within 1e-5 of its size. Other searches stop at 2^-46 of the coordinates.
    if (kind == Kind::user) return 4e-5L;
    return is_float ? 32 * eps<float> : 0x1p-42L;
}

double Sample::held(long double x) const {
    // g++ 12 drops the rounding to float when it vectorises the conversions there and back.
    const volatile float narrow = static_cast<float>(x);
    return is_float ? narrow : static_cast<double>(x);
}

Exact Sample::held(const Exact& p) const {
    return {held(p.x), held(p.y), dimension == 2 ? 0 : held(p.z)};
}

Exact Sample::draw_point(Random& random, int limit) const {
    return held(exact(on_grid ? test::on_grid<Vec3d>(random, limit) : random.vector<Vec3d>(-limit, limit)));
}

void Sample::expect(bool holds, const char* claim, std::initializer_list<Exact> details) const {
    static std::set<std::string> reported;
    if (holds || !reported.insert(type_name(*this) + claim).second) return;
    std::ostringstream text;
    text.precision(is_float ? 9 : 17);
    for (const double field : fields) text << ' ' << field;
    for (const Exact& v : details) text << " (" << v.x << ", " << v.y << ", " << v.z << ')';
    FAIL_CHECK("not so: " << claim << '\n' << type_name(*this) << text.str());
}

Sample draw_sample(Random& random, Kind kind, int dimension, bool is_float, bool on_grid) {
    Sample sample{kind, dimension, is_float, {}, on_grid};
    const int limit = random.integer(1, 2);
    const auto draw = [&](int count, int low) {
        for (int i = 0; i < count; ++i) {
            const double x = on_grid ? random.integer(low, limit) : random.scalar<double>(low, limit);
            sample.fields.push_back(sample.held(x));
        }
    };
    const int point_counts[] = {1, 2, 2, 1, 2, 3, random.integer(1, 7), 3, random.integer(3, 7)};
    draw(point_counts[static_cast<int>(kind)] * dimension, -limit);
    if (kind == Kind::sphere || kind == Kind::capsule || kind == Kind::user) draw(1, 0);
    if (kind == Kind::obb) {
        draw(dimension, 0);
        draw_rotation(random, sample);
    }
    for (auto low = sample.fields.begin(); kind == Kind::aabb && low < sample.fields.begin() + dimension; ++low) {
        if (low[0] > low[dimension]) std::swap(low[0], low[dimension]);
    }
    return sample;
}

void for_each_sample(int count, const std::function<void(const Sample&, Random&)>& visit) {
    Random random(41);
    for (int type = 0; type < 36; ++type) {
        const auto kind = static_cast<Kind>(type / 4);
        const int dimension = 2 + type % 2;
        if (kind == Kind::polygon && dimension == 3) continue;
        for (int i = 0; i < with_effort(count); ++i)
            visit(draw_sample(random, kind, dimension, type % 4 < 2, i % 2 == 0), random);
    }
}

TEST_CASE("a sample is the shape that its fields spell") {
    const BoundAnswers bounds = Sample{Kind::capsule, 2, true, {}}.queries().bounds({1, 2, 5, 3, 0.5});
    CHECK(close_to(bounds.low, {0.5, 1.5, 0}, 0));
    CHECK(close_to(bounds.high, {5.5, 3.5, 0}, 0));
}

TEST_CASE("a claim about a sample that does not hold fails the test", "[!shouldfail]") {
    Sample{Kind::sphere, 2, true, {0, 0, 1}}.expect(false, "this is meant to fail");
}

}  // namespace raum::test
