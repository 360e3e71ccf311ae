//! A review in words. It is told to the player whose moves it speaks of.

use mankala_coach::{Moment, ReviewedMove, Story, Verdict};

use crate::why::result_of;
use crate::{Catalogue, say, signed};

impl Catalogue {
    /// What is wrong with a move and what was better, if it was a mistake.
    pub fn better_move(&self, reviewed: &ReviewedMove) -> Option<String> {
        let &ReviewedMove { value, best_value, .. } = reviewed;
        let pit = *reviewed.best.last().filter(|_| reviewed.loss() > 0 && !reviewed.pie)?;
        if !reviewed.exact {
            let [best, played] = [best_value, value].map(|lead| format!("≈{}", signed(lead)));
            return Some(say!(self, "review-seems-better", pit, best, played));
        }
        let reason = reviewed.why.as_ref().map(|why| self.reason(why));
        let reason = reason.unwrap_or_else(|| say!(self, "review-better", pit));
        Some(format!("{reason} {}", self.stake(value, best_value)))
    }

    /// What is to be said of the game as a whole. It may be nothing.
    pub fn story_opening(&self, story: &Story) -> String {
        let has_mistake = story.moments.iter().any(|moment| moment.reviewed.loss() > 0);
        let sentences = [
            story.lost_from_start.map(|count| say!(self, "story-lost-from-start", count)),
            story.had_no_chance.then(|| say!(self, "story-no-chance")),
            (!has_mistake).then(|| say!(self, "story-no-mistake")),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// A moment in a few words.
    pub fn moment_title(&self, &Moment { reviewed, was_a_chance }: &Moment) -> String {
        let what = match reviewed.verdict() {
            Verdict::Best => "find",
            _ if !reviewed.exact => "doubt",
            Verdict::Trims => "trim",
            Verdict::Changes if was_a_chance => "chance",
            Verdict::Changes => "slip",
        };
        let best = result_of(reviewed.best_value);
        say!(self, &format!("story-{what}"), number = reviewed.ply + 1, best)
    }

    /// What happened at a moment, and why.
    pub fn moment(&self, &Moment { reviewed, was_a_chance }: &Moment) -> String {
        let best = result_of(reviewed.best_value);
        let sentences = match &reviewed.find {
            Some(why) => [
                Some(say!(self, "story-only-move", pit = reviewed.pit, best)),
                Some(self.contrast(why)),
            ],
            None => [
                (was_a_chance && reviewed.verdict() == Verdict::Changes)
                    .then(|| say!(self, "story-their-slip")),
                self.better_move(reviewed),
            ],
        };
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
