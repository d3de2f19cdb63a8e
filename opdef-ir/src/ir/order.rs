//! Order maintenance: labels that rise along a linked list, so that comparing two items takes
//! constant time.
//!
//! An insertion takes a label between those of its neighbours. If there is none, the smallest
//! aligned range of labels around it that is sparse enough is spread out evenly. Larger ranges must
//! be sparser, which makes an insertion cost amortized logarithmic time wherever it is. This is the
//! list labelling of Bender and others (2002).

use super::NONE;
use super::pool::Pool;

/// The most room that an insertion leaves before itself. Appending is the common case, and must not
/// use up the labels.
const MAX_STEP: u32 = 64;
/// How many times as many items a range may hold as one of half its size.
const GROWTH: f64 = 1.6;

/// An item of a doubly linked list that ends in `NONE`.
pub(crate) trait Labelled {
    fn previous(&self) -> u32;
    fn next(&self) -> u32;
    fn label(&mut self) -> &mut u32;
}

/// A label for an item between two with the labels `low` and `high`, where the ends of the list
/// count as 0 and `u32::MAX`. It is `low` if there is no room, and [`relabel_around`] must then
/// make some.
#[inline(always)]
pub(crate) fn label_between(low: u32, high: u32) -> u32 {
    low + (high.saturating_sub(low) / 2).min(MAX_STEP)
}

/// Labels `item`, which has just been linked into a list whose labels are in order.
pub(crate) fn label_new_item<T: Labelled>(items: &mut Pool<T>, item: u32) {
    let low = match items[item].previous() {
        NONE => 0,
        previous => *items[previous].label(),
    };
    let high = match items[item].next() {
        NONE => u32::MAX,
        next => *items[next].label(),
    };
    let label = label_between(low, high);
    *items[item].label() = label;
    if label == low {
        relabel_around(items, item);
    }
}

/// Makes room for `item` when it has the label of the item before it. All the other labels must be
/// in order.
#[cold]
pub(crate) fn relabel_around<T: Labelled>(items: &mut Pool<T>, item: u32) {
    let anchor = u64::from(*items[item].label());
    let mut first = item;
    let mut last = item;
    let mut count = 1;
    let mut capacity = 1.0;
    for bits in 1..=u32::BITS {
        let size = 1u64 << bits;
        let start = anchor / size * size;
        while let previous @ 1.. = items[first].previous()
            && u64::from(*items[previous].label()) >= start
        {
            first = previous;
            count += 1;
        }
        while let next @ 1.. = items[last].next()
            && u64::from(*items[next].label()) < start + size
        {
            last = next;
            count += 1;
        }
        capacity *= GROWTH;
        if count as f64 <= capacity || bits == u32::BITS {
            let step = size / count;
            debug_assert!(step > 0, "a pool holds fewer items than there are labels");
            let mut item = first;
            for position in 0..count {
                *items[item].label() = (start + position * step + step / 2) as u32;
                item = items[item].next();
            }
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[derive(Default)]
    struct Node {
        previous: u32,
        next: u32,
        label: u32,
        accesses: usize,
    }

    impl Labelled for Node {
        fn previous(&self) -> u32 {
            self.previous
        }

        fn next(&self) -> u32 {
            self.next
        }

        fn label(&mut self) -> &mut u32 {
            self.accesses += 1;
            &mut self.label
        }
    }

    /// Inserts an item at each position in turn, checks the order, and gives the number of accesses
    /// to labels.
    fn insert_all(positions: impl Iterator<Item = usize>) -> usize {
        let mut items = Pool::<Node>::default();
        let mut order = Vec::new();
        for position in positions {
            let position = position.min(order.len());
            let previous = order[..position].last().copied().unwrap_or(NONE);
            let next = order.get(position).copied().unwrap_or(NONE);
            let item = items.bound() as u32;
            items.put(
                item,
                Node {
                    previous,
                    next,
                    ..Node::default()
                },
            );
            items[previous].next = item;
            items[next].previous = item;
            order.insert(position, item);
            label_new_item(&mut items, item);
        }
        assert!(order.is_sorted_by(|&a, &b| items[a].label < items[b].label));
        order.iter().map(|&item| items[item].accesses).sum()
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn labels_rise_along_the_list(positions in prop::collection::vec(prop_oneof![0..3usize, 0..400usize], 0..400)) {
            insert_all(positions.into_iter());
        }
    }

    #[test]
    fn work_grows_slowly_wherever_items_are_inserted() {
        let places: [fn(usize) -> usize; 3] =
            [|_| 0, |count| count / 2, |count| count.saturating_sub(1)];
        for place in places {
            let [small, large] = [2_000, 20_000].map(|count| insert_all((0..count).map(place)));
            assert!(large < 15 * small, "{small} accesses, then {large}");
        }
    }
}
