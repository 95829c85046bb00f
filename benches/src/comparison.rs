//! Times interleaved implementations on the same inputs, and prints their time ratios.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 31;

/// A closure that runs one implementation on every input.
type Round<'a> = Box<dyn Fn() + 'a>;

/// One row of benchmark results. The first implementation must be urlenc's.
pub struct Comparison<'a, I> {
    inputs: &'a [I],
    expected: Option<Vec<String>>,
    implementations: Vec<(&'static str, Round<'a>)>,
    /// The number of leading `implementations` that produce the same outputs.
    comparable_count: usize,
}

impl<'a, I> Comparison<'a, I> {
    /// Creates a comparison on `inputs` that has no implementations.
    pub fn new(inputs: &'a [I]) -> Self {
        Self {
            inputs,
            expected: None,
            implementations: Vec::new(),
            comparable_count: 0,
        }
    }

    /// Adds `operation` as the implementation `name`, and asserts that its outputs equal those of
    /// the first implementation.
    pub fn add_implementation<O: Debug>(
        mut self,
        name: &'static str,
        operation: impl Fn(&'a I) -> O + 'a,
    ) -> Self {
        let outputs: Vec<String> = self
            .inputs
            .iter()
            .map(|input| format!("{:?}", operation(input)))
            .collect();
        let expected = self.expected.get_or_insert_with(|| outputs.clone());
        for (output, expected) in outputs.iter().zip(expected) {
            assert_eq!(output, expected, "{name} returned a different output");
        }
        self.comparable_count += 1;
        self.add_reference(name, operation)
    }

    /// Adds `operation` under `name` for reference only. Its outputs are not compared, and it does
    /// not affect the returned speedup.
    pub fn add_reference<O>(
        mut self,
        name: &'static str,
        operation: impl Fn(&'a I) -> O + 'a,
    ) -> Self {
        let inputs = self.inputs;
        let run_round = move || {
            inputs
                .iter()
                .for_each(|input| drop(black_box(operation(black_box(input)))))
        };
        self.implementations.push((name, Box::new(run_round)));
        self
    }

    /// Prints `label`, urlenc's median time per input, and each baseline's time divided by
    /// urlenc's. Returns that ratio for the fastest baseline with the same outputs.
    pub fn measure_speedup(self, label: &str) -> f64 {
        let mut times = vec![Vec::<Duration>::new(); self.implementations.len()];
        for _ in 0..ROUNDS {
            for ((_, round), times) in self.implementations.iter().zip(&mut times) {
                let start = Instant::now();
                round();
                times.push(start.elapsed());
            }
        }
        let medians = times.into_iter().map(|mut times| {
            times.sort();
            times[ROUNDS / 2].as_secs_f64() * 1e9 / self.inputs.len() as f64
        });
        let medians: Vec<f64> = medians.collect();
        let speedup = medians[1..self.comparable_count]
            .iter()
            .copied()
            .fold(f64::MAX, f64::min)
            / medians[0];
        print!("{label:<32} {:>9.1} ns {speedup:>6.2}x |", medians[0]);
        for ((name, _), median) in self.implementations.iter().zip(&medians).skip(1) {
            print!("   {name} {:>5.2}x", median / medians[0]);
        }
        println!();
        speedup
    }
}
