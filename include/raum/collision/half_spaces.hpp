/// @file
/// The nearest motion that a few planes allow.
#pragma once

#include <raum/core/vec_length.hpp>
#include <raum/core/vec_products.hpp>

#include <array>
#include <optional>

namespace raum::detail::inline RAUM_ISA {

/// The angle, in radians, within which a normal is known: the 1e-3 that is promised for a curved shape.
RAUM_CONSTANT double normal_noise = 0x1p-10;

/// The vectors v with `dot(normal, v) >= least`, for each of up to `Capacity` unit normals.
template <std::size_t Capacity>
class HalfSpaces {
public:
    RAUM_FUNC bool is_empty() const noexcept { return count_ == 0; }

    /// Adds a half-space that the last answer for `wish` breaks, and gives the allowed vector that is nearest to
    /// `wish`. None if there is none, or no room. As in Seidel's algorithm, the answer is on the new plane.
    RAUM_FUNC std::optional<Vec3d> add(const Vec3d& normal, double least, const Vec3d& wish) noexcept {
        if (count_ == Capacity) return std::nullopt;
        sides_[count_++] = {normal, least};
        Vec3d v = wish + normal * (least - dot(normal, wish));
        for (std::size_t i = 0; i + 1 < count_; ++i) {
            if (sides_[i].allows(v, wish)) continue;
            if (!sides_[i].reach(v, sides_[i].normal - normal * dot(normal, sides_[i].normal))) return std::nullopt;
            const Vec3d crease = normalize(cross(normal, sides_[i].normal));
            for (std::size_t j = 0; j < i; ++j) {
                if (!sides_[j].allows(v, wish) && !sides_[j].reach(v, crease * dot(crease, sides_[j].normal)))
                    return std::nullopt;
            }
            for (std::size_t j = 0; j < i; ++j)
                if (!sides_[j].allows(v, wish)) return std::nullopt;
        }
        return v;
    }

private:
    /// A normal that was rounded to float is this far from its direction and from unit length, at most.
    static constexpr double normal_rounding = 4 * double{epsilon<float>};

    struct Side {
        Vec3d normal{};
        double least = 0;

        RAUM_FUNC bool allows(const Vec3d& v, const Vec3d& wish) const noexcept {
            return least - dot(normal, v) <= (max_component(abs(v)) + max_component(abs(wish))) * normal_rounding;
        }
        /// Moves `v` onto the plane, along the part of the normal in which it is free. False if there is no such part.
        RAUM_FUNC bool reach(Vec3d& v, const Vec3d& free_part) const noexcept {
            const double square = dot(free_part, free_part);
            if (square <= normal_noise * normal_noise) return false;
            v += free_part * ((least - dot(normal, v)) / square);
            return true;
        }
    };

    std::array<Side, Capacity> sides_{};
    std::size_t count_ = 0;
};

}  // namespace raum::detail::inline RAUM_ISA
