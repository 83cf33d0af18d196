//! Candidates take turns at one job, so that a noisy moment slows them all.

use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 301;

/// One turn. It gives nanoseconds for each ID.
pub type Turn<'a> = Box<dyn FnMut() -> f64 + 'a>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Ours,
    /// Ours, through a second route: shown in a row of its own.
    OursToo,
    /// The fastest of these is the one to beat.
    Peer,
    /// It does a different job, or makes fewer promises.
    Reference,
}

pub struct Score {
    pub role: Role,
    pub name: &'static str,
    pub nanos: f64,
}

pub struct Outcome {
    pub work: &'static str,
    /// The fastest first.
    pub scores: Vec<Score>,
}

impl Outcome {
    pub fn best(&self, role: Role) -> &Score {
        let found = self.scores.iter().find(|score| score.role == role);
        found.expect("every contest has our entry and a peer")
    }
}

pub struct Contest<'a> {
    work: &'static str,
    entries: Vec<(Role, &'static str, Turn<'a>, Vec<f64>)>,
}

pub fn contest<'a>(
    work: &'static str,
    entries: Vec<(Role, &'static str, Turn<'a>)>,
) -> Contest<'a> {
    let untimed = entries
        .into_iter()
        .map(|(role, name, turn)| (role, name, turn, Vec::new()));
    Contest {
        work,
        entries: untimed.collect(),
    }
}

pub fn hold(mut contests: Vec<Contest>) -> Vec<Outcome> {
    for _ in 0..ROUNDS {
        for (_, _, turn, times) in contests.iter_mut().flat_map(|contest| &mut contest.entries) {
            // The first turn brings the inputs back into the cache.
            turn();
            times.push(turn());
        }
    }
    let outcome = |Contest { work, entries }| {
        let score = |(role, name, _, times)| Score {
            role,
            name,
            nanos: quiet_time(times),
        };
        let mut scores: Vec<Score> = entries.into_iter().map(score).collect();
        scores.sort_by(|a, b| a.nanos.total_cmp(&b.nanos));
        Outcome { work, scores }
    };
    contests.into_iter().map(outcome).collect()
}

/// The 10th percentile. A busy host can spoil the median, and a lucky round the minimum.
pub fn quiet_time(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 10]
}

pub fn nanos_each(count: usize, work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e9 / count as f64
}

/// A turn that does `work` to every input.
pub fn each<'a, T>(inputs: &'a [T], mut work: impl FnMut(&T) + 'a) -> Turn<'a> {
    Box::new(move || {
        nanos_each(inputs.len(), || {
            for input in black_box(inputs) {
                work(input);
            }
        })
    })
}

/// Keeps the optimizer from dropping the work that made `result`.
#[inline(always)]
pub fn keep<T>(result: T) {
    black_box(&result);
}
