#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace maze {

/// Union-find at four bytes an item.
class DisjointSets {
 public:
  using Item = std::uint32_t;

  explicit DisjointSets(std::size_t count) : links_(count, kRoot | 1U) {}

  Item find(Item item) {
    while (!isRoot(item)) {
      const Item parent = links_[item];
      if (!isRoot(parent)) links_[item] = links_[parent];
      item = parent;
    }
    return item;
  }

  /// False if the two were in one set already.
  bool unite(Item first, Item second) {
    first = find(first);
    second = find(second);
    if (first == second) return false;
    if (links_[first] < links_[second]) std::swap(first, second);
    links_[first] += links_[second] & ~kRoot;
    links_[second] = first;
    return true;
  }

  void prefetch(Item item) const { __builtin_prefetch(&links_[item]); }

 private:
  /// A root holds this bit and its set's size; any other item holds its parent.
  static constexpr Item kRoot = 1U << 31U;
  [[nodiscard]] bool isRoot(Item item) const { return (links_[item] & kRoot) != 0; }

  std::vector<Item> links_;
};

}  // namespace maze
