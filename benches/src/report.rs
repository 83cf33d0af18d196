//! The results as Markdown.

use crate::contest::{Outcome, Role, Score};

pub fn ratios(outcomes: &[Outcome]) -> String {
    let mut table = String::from("| Work | Ours, ns | Fastest peer | Peer, ns | Times as fast |\n");
    table.push_str("|---|--:|---|--:|--:|\n");
    for outcome in outcomes {
        let peer: &Score = outcome.best(Role::Peer);
        let mut row = |work: &str, ours: &Score| {
            let (name, ratio) = (peer.name, peer.nanos / ours.nanos);
            let (ours, peer) = (ours.nanos, peer.nanos);
            table.push_str(&format!(
                "| {work} | {ours:.1} | {name} | {peer:.1} | {ratio:.2} |\n"
            ));
        };
        row(outcome.work, outcome.best(Role::Ours));
        for score in outcome
            .scores
            .iter()
            .filter(|score| score.role == Role::OursToo)
        {
            row(&format!("{}, {}", outcome.work, score.name), score);
        }
    }
    table
}

/// For work with one peer: our time over the peer's.
pub fn costs(outcomes: &[Outcome]) -> String {
    let mut table = String::from(
        "| Work | Peer | Ours, ns | Peer, ns | Ours over the peer's |\n|---|---|--:|--:|--:|\n",
    );
    for outcome in outcomes {
        let (ours, peer): (f64, &Score) =
            (outcome.best(Role::Ours).nanos, outcome.best(Role::Peer));
        let (work, name, peer) = (&outcome.work, peer.name, peer.nanos);
        table.push_str(&format!(
            "| {work} | {name} | {ours:.1} | {peer:.1} | {:.2} |\n",
            ours / peer
        ));
    }
    table
}

pub fn candidates(outcomes: &[Outcome]) -> String {
    let mut table = String::from("| Work | Peers, ns | For reference, ns |\n|---|---|---|\n");
    for outcome in outcomes {
        let [peers, references] = [Role::Peer, Role::Reference].map(|role| {
            let scores = outcome.scores.iter().filter(|score| score.role == role);
            let cells = scores.map(|score| format!("{} {:.1}", score.name, score.nanos));
            cells.collect::<Vec<String>>().join("; ")
        });
        table.push_str(&format!("| {} | {peers} | {references} |\n", outcome.work));
    }
    table
}
