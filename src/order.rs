//! One sort for all the lists that are not sorted in a hot loop.
//!
//! A standard sort is compiled anew for each type and key, at about 7 kB a time, and the binary
//! is most of what the game holds in memory.

use std::cmp::Ordering;

/// The `items` by ascending `key`. Those with equal keys keep their order.
pub fn ordered_by<Item, Key: Ord>(
    items: impl IntoIterator<Item = Item>,
    key: impl Fn(&Item) -> Key,
) -> Vec<Item> {
    let mut keyed: Vec<(Key, Option<Item>)> =
        items.into_iter().map(|item| (key(&item), Some(item))).collect();
    let order = sorted_indices(keyed.len(), &|left, right| keyed[left].0.cmp(&keyed[right].0));
    order.into_iter().filter_map(|index| keyed[index].1.take()).collect()
}

fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&left, &right| compare(left, right));
    indices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_come_by_their_keys_and_equals_keep_their_order() {
        let words = ["peg", "clue", "a", "row", "code", "key"];
        let by_length = ordered_by(words, |word| word.len());
        assert_eq!(by_length, ["a", "peg", "row", "key", "clue", "code"]);
    }
}
