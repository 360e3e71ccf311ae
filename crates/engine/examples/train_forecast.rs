//! Trains one of the networks in `forecast/`. docs/solver.md has the command for each.

use std::time::Instant;

use mankala_rules::Position;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [file, rules, pits, stones, table, millions, earlier @ ..] = &arguments[..] else {
        return Err(
            "give: FILE RULES PITS STONES TABLE-STONES MILLIONS-OF-SAMPLES [EARLIER-FILE]".into()
        );
    };
    let start = Position::start(rules.parse()?, pits.parse()?, stones.parse()?)?;
    let (earlier, began) = (earlier.first().map(std::fs::read).transpose()?, Instant::now());
    let report = |done: f32, [value, cost]: [f32; 2]| {
        let (percent, seconds) = (100.0 * done, began.elapsed().as_secs());
        eprintln!(
            "{percent:.0}% in {seconds} s: errors of {value:.3} in value and {cost:.3} in cost"
        );
    };
    let samples = millions.parse::<u64>()? * 1_000_000;
    let network = mankala_engine::train_forecast(
        &start,
        table.parse()?,
        samples,
        earlier.as_deref(),
        &report,
    );
    Ok(std::fs::write(file, network)?)
}
