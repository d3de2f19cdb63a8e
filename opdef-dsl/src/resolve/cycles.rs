//! Finds what is defined by itself.

/// A node of each cycle in a graph, given the successors of each node. Without recursion, as chains
/// may be long.
pub(crate) fn cycles(successors: &[Vec<usize>]) -> Vec<usize> {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        New,
        Open,
        Done,
    }
    let mut states = vec![State::New; successors.len()];
    let mut found = Vec::new();
    let mut path = vec![(None, (0..successors.len()).rev().collect::<Vec<_>>())];
    while let Some((node, remaining)) = path.last_mut() {
        match remaining.pop() {
            Some(next) if states[next] == State::New => {
                states[next] = State::Open;
                path.push((Some(next), successors[next].clone()));
            }
            Some(next) if states[next] == State::Open => found.push(next),
            Some(_) => {}
            None => {
                if let Some(node) = node {
                    states[*node] = State::Done;
                }
                path.pop();
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}
