// The volume, centre and inertia of every solid shape, and the measures of hulls.
#include "query/solid.hpp"
#include "support/close.hpp"

using namespace raum;
using namespace raum::test;

namespace {

/// Sums over points of the bounds that are spread evenly by the multiples of three irrational numbers.
MassAnswers integrated(const Solid& solid, int dimension) {
    constexpr int count = 12'000;
    const Exact low{-solid.reach({-1, 0, 0}), -solid.reach({0, -1, 0}), -solid.reach({0, 0, -1})};
    const Exact size = Exact{solid.reach({1, 0, 0}), solid.reach({0, 1, 0}), solid.reach({0, 0, 1})} - low;
    std::vector<Exact> inside;
    Exact center{};
    for (int i = 0; i < count; ++i) {
        const auto share = [&](double step) { return (i + 0.5) * step - std::floor((i + 0.5) * step); };
        const Exact p{low.x + size.x * share(1.0 / count), low.y + size.y * share(0.7548776662466927),
                      dimension == 2 ? 0 : low.z + size.z * share(0.5698402909980532)};
        if (solid.surrounds(p)) inside.push_back(p);
    }
    const auto found = static_cast<long double>(inside.size());
    for (const Exact& p : inside) center = center - p * (-1 / found);
    MassAnswers sums{size.x * size.y * (dimension == 2 ? 1 : size.z) * found / count, center, {}};
    constexpr Exact axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (const Exact& p : inside) {
        for (int i = dimension == 2 ? 2 : 0; i < 3; ++i) {
            sums.inertia[i] = sums.inertia[i] - across(p - center, across(p - center, axes[i])) * (2 / found);
        }
    }
    return sums;
}

/// The sum of the differences: of the content and the inertia relative to themselves, and of the centre.
long double difference(const MassAnswers& got, const MassAnswers& expected) {
    long double sum = std::abs(got.content / expected.content - 1) + norm(got.center - expected.center);
    const long double size = expected.inertia[0].x + expected.inertia[1].y + expected.inertia[2].z;
    for (int i = 0; i < 3; ++i) sum += norm(got.inertia[i] - expected.inertia[i]) / size;
    return sum;
}

Sample hull_of(const Sample& like, const std::vector<Exact>& points) {
    Sample hull{Kind::hull, like.dimension, like.is_float, {}};
    for (const Exact& p : points) {
        hull.fields.insert(hull.fields.end(), {like.held(p.x), like.held(p.y)});
        if (like.dimension == 3) hull.fields.push_back(like.held(p.z));
    }
    return hull;
}

MassAnswers mass_of(const Sample& s) {
    return s.queries().mass(s.fields);
}

}  // namespace

TEST_CASE("the volume, centre and inertia of each solid agree with numeric integration") {
    Random random(8);
    for (int i = 0; i < 8; ++i) {
        const int dimension = 2 + i % 2;
        const bool is_float = i % 4 < 2;
        std::vector<Sample> samples;
        for (const Kind kind : {Kind::sphere, Kind::capsule, Kind::aabb, Kind::obb, Kind::hull, Kind::triangle}) {
            if (kind == Kind::triangle && dimension == 3) continue;
            Sample s = draw_sample(random, kind, dimension, is_float, false);
            while (!(mass_of(s).content > 1)) s = draw_sample(random, kind, dimension, is_float, false);
            samples.push_back(s);
        }
        if (dimension == 2) samples.push_back({Kind::polygon, 2, is_float, {1, 0, 1, 3, 2, 1, 4, 2, 3, -1}});
        for (const Sample& s : samples) {
            const long double error = difference(mass_of(s), integrated(Solid(s), dimension));
            s.expect(error < 0.03, "the integrals agree", {{error, 0, 0}});
        }
    }
}

TEST_CASE("the measures of a flat or tiny shape are finite, and scale with the unit") {
    for_each_sample(100, [](const Sample& s, Random& random) {
        MassAnswers got{};
        s.expect(is_quiet([&] { got = mass_of(s); }), "measures raise no exception");
        const double unit = units[random.integer(1, 2)];
        const MassAnswers resized = s.queries().mass(s.scaled_by(unit));
        s.expect(got.content >= 0 && resized.content == got.content * std::pow(unit, s.dimension) &&
                     norm(resized.center - got.center * unit) <= s.tolerance() * unit &&
                     norm(resized.inertia[2] - got.inertia[2] * unit * unit) <= s.tolerance() * unit * unit,
                 "the unit does not matter to a measure");
    });
}

TEST_CASE("the hull of a box's corners, among points of its faces, edges and inside, measures as the box does") {
    for_each_sample(60, [](const Sample& s, Random& random) {
        if ((s.kind != Kind::aabb && s.kind != Kind::obb) || mass_of(s).content < 0.5) return;
        const std::vector<Exact> corners = Solid(s).corners;
        std::vector<Exact> points = corners;
        for (int i = 0; i < 40; ++i) {
            Exact p = corners[0];
            for (int axis = 0; axis < s.dimension; ++axis) {
                p = p - (corners[0] - corners[1U << axis]) * (random.integer(0, 4) / 4.0L);
            }
            points.insert(points.begin() + random.integer(0, i), p);
        }
        const long double error = difference(mass_of(hull_of(s, points)), mass_of(s));
        s.expect(error <= 4 * s.tolerance(), "its hull measures the same", {{error, 0, 0}});
    });
}

TEST_CASE("a hull of points that are almost on the same edges and faces has the volume of their box") {
    Random random(16);
    for (int round = 0; round < 200; ++round) {
        const Sample like{Kind::hull, 3, false, {}};
        const long double jitter = std::ldexp(1.0L, -24 - round % 20);
        const Exact x = exact(random.unit_vector<Vec3d>());
        const Exact y = unit(across(x, exact(random.unit_vector<Vec3d>())));
        std::vector<Exact> points;
        for (int i = 0; i < 125; ++i) {
            const Vec3d at(Vec3i{i % 5, i / 5 % 5, i / 25});
            points.push_back(exact(random.vector<Vec3d>()) * jitter - x * at.x - y * at.y - across(x, y) * at.z);
        }
        // No point moves by more than √3 times the jitter, and the box has an area of 96.
        REQUIRE(close_to(mass_of(hull_of(like, points)).content, 64, 170 * jitter + 96 * 0x1p-35L));
    }
}

TEST_CASE("a hull may have many corners on one face") {
    const auto prism = [](int dimension, bool is_float, int sides) {
        std::vector<Exact> points;
        for (int i = 0; i < sides * (dimension - 1); ++i) {
            const long double angle = 2 * std::numbers::pi_v<long double> * (i % sides) / sides;
            points.push_back({std::cos(angle), std::sin(angle), i < sides ? 0.0L : 1.0L});
        }
        return mass_of(hull_of({Kind::hull, dimension, is_float, {}}, points)).content;
    };
    for (const int dimension : {2, 3}) {
        CHECK(close_to(prism(dimension, true, 128), 64 * std::sin(std::numbers::pi / 64), 1e-6));
        CHECK(close_to(prism(dimension, false, 128), 64 * std::sin(std::numbers::pi / 64), 1e-13));
        CHECK(close_to(prism(dimension, false, 140), 70 * std::sin(std::numbers::pi / 70), 1e-13));
    }
}

TEST_CASE("the measures of a hull by hand: a tetrahedron, a flat one, and NaN") {
    for (const bool is_float : {true, false}) {
        const auto hull = [&](double top) {
            return mass_of({Kind::hull, 3, is_float, {0, 0, 0, 6, 0, 0, 0, 6, 0, 0, 0, top}});
        };
        const MassAnswers expected{36, {1.5, 1.5, 1.5}, {{5.4, 0.9, 0.9}, {0.9, 5.4, 0.9}, {0.9, 0.9, 5.4}}};
        CHECK(close_to(difference(hull(6), expected), 0, is_float ? 1e-7 : 1e-14));
        CHECK(hull(0).content == 0);
        CHECK(close_to(hull(0).center, {1.5, 1.5, 0}, 0));
        CHECK(std::isnan(hull(std::numeric_limits<double>::quiet_NaN()).content));
    }
}
