/// @file
/// `AabbTree` and `AabbTree2`: boxes that come, move and go, in a tree that answers queries quickly.
#pragma once

#include <raum/tree/changes.hpp>

#include <span>

namespace raum {

namespace detail {
struct BoxTreeAccess;
}  // namespace detail

/// Boxes in `N` dimensions, each with an id: see `AabbTree` and `AabbTree2`. A box may be infinite; one that is empty
/// or NaN meets nothing. Queries do not change the tree and allocate nothing, so any number of threads may ask at once.
///
/// If a change throws `std::bad_alloc`, the tree is as it was. An id that is not in the tree prints the cause and
/// aborts, in every build; so does a change from within a query that then goes on.
template <int N>
    requires(N == 2 || N == 3)
class BasicAabbTree {
public:
    /// What it holds.
    using Box = Aabb<float, N>;

    /// The most boxes that a tree may have. More print the cause and abort.
    static constexpr std::size_t max_boxes = 100'000'000;

    /// A tree with no boxes. It allocates nothing.
    RAUM_INLINE BasicAabbTree() = default;

    /// A tree of these boxes, with the ids 0 to n - 1. It is quicker than inserting each.
    RAUM_INLINE explicit BasicAabbTree(std::span<const Box> boxes) {
        check_count("AabbTree", boxes.size());
        tree_.slot_of.resize(boxes.size());
        tree_.state.size = static_cast<std::uint32_t>(boxes.size());
        detail::build_from(tree_, boxes.data());
    }

    /// @name Copying and moving
    /// A copy has the same ids. A tree that was moved from has no boxes.
    /// @{
    RAUM_INLINE BasicAabbTree(const BasicAabbTree&) = default;
    RAUM_INLINE BasicAabbTree(BasicAabbTree&&) noexcept = default;
    RAUM_INLINE BasicAabbTree& operator=(const BasicAabbTree& other) {
        *this = BasicAabbTree(other);
        return *this;
    }
    RAUM_INLINE BasicAabbTree& operator=(BasicAabbTree&&) noexcept = default;
    RAUM_INLINE ~BasicAabbTree() = default;
    /// @}

    /// Adds a box, and gives its id: of the removed ones the latest, or if there is none, `size()` as it was.
    RAUM_INLINE std::uint32_t insert(const Box& box) {
        check_count("AabbTree::insert", size() + 1);
        return detail::insert_box(tree_, detail::in_space(box));
    }

    /// Gives an id another box, at any distance and of any size.
    RAUM_INLINE void move(std::uint32_t id, const Box& box) {
        check_id("AabbTree::move", id);
        detail::move_box(tree_, id, detail::in_space(box));
    }

    /// Gives each id in the tree `boxes[id]`, in one pass. The other elements are not read. If there are too few, it
    /// prints the cause and aborts.
    RAUM_INLINE void move_all(std::span<const Box> boxes) { detail::move_all_boxes<N>(tree_, boxes); }

    /// Takes a box out. The other ids stay as they are.
    RAUM_INLINE void remove(std::uint32_t id) noexcept {
        check_id("AabbTree::remove", id);
        detail::remove_box(tree_, id);
    }

    /// Takes all boxes out, and frees the memory. Ids start again from 0.
    RAUM_INLINE void clear() noexcept { *this = BasicAabbTree(); }

    /// The box of an id, as it was given.
    [[nodiscard]] RAUM_INLINE Box box(std::uint32_t id) const noexcept {
        check_id("AabbTree::box", id);
        return detail::in_dimension<N>(detail::box_of(tree_, tree_.slot_of[id]));
    }

    /// Whether an id is in the tree.
    [[nodiscard]] RAUM_INLINE bool contains(std::uint32_t id) const noexcept {
        return id < tree_.slot_of.size() && !tree_.slot_of[id].is_vacant();
    }

    /// The number of boxes, with those that are empty or NaN.
    [[nodiscard]] RAUM_INLINE std::size_t size() const noexcept { return tree_.state.size; }
    /// Whether it has no boxes.
    [[nodiscard]] RAUM_INLINE bool empty() const noexcept { return size() == 0; }

    /// The memory that it holds.
    [[nodiscard]] RAUM_INLINE std::size_t memory_bytes() const noexcept {
        return sizeof(*this) + tree_.box_bytes() + tree_.slot_of.capacity() * sizeof(detail::Slot);
    }

private:
    friend detail::BoxTreeAccess;

    RAUM_INLINE static void check_count(const char* function, std::size_t count) noexcept {
        RAUM_GUARD(count <= max_boxes, function, "too many boxes", "%zu, and the limit is %zu", count, max_boxes);
    }

    RAUM_INLINE void check_id(const char* function, std::uint32_t id) const noexcept {
        RAUM_GUARD(contains(id), function, "the id is not in the tree", "it is %zu, and %s", std::size_t{id},
                   id < tree_.slot_of.size() ? "was removed" : "was never given out");
    }

    detail::BoxTree tree_;
};

/// A tree of `Aabbf`.
using AabbTree = BasicAabbTree<3>;
/// A tree of `Aabb2f`.
using AabbTree2 = BasicAabbTree<2>;

namespace detail {
struct BoxTreeAccess {
    template <int N>
    RAUM_INLINE static const BoxTree& of(const BasicAabbTree<N>& tree) noexcept {
        return tree.tree_;
    }
};
}  // namespace detail

}  // namespace raum
