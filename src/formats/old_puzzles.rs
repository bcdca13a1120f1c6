//! Recognises the puzzles that Eggfall wrote up to version 0.3, before a puzzle had a mark.

use crate::level::About;

/// The advice that those versions gave to a generated puzzle. People's files and codes hold these
/// very sentences, so the list stays as it is when the generator's wording changes.
const QUESTIONS: [&str; 22] = [
    "Each shower ends somewhere. Which are worth the wait?",
    "Strands lean both ways. Where do you change over?",
    "It all blows one way. How far into it will you go?",
    "Some twigs lead on, and some snap. Which hold?",
    "Stand among the reeds, or follow the one that bends?",
    "A full nest is a fine thing. Is it on your way?",
    "A steady drip, or a bucketful at once?",
    "The gaps leave time for a step aside. Where to?",
    "You can take two from a shelf. From which end?",
    "Most come two by two. Which can you do without?",
    "Posts take time, and beams take aim. Which pay?",
    "Every vine is easy to climb. When do you let go?",
    "Each flight leads somewhere. Do you want to go there?",
    "No gull gives you all it has. Which wings will you clip?",
    "They point this way and that. Which point true?",
    "One egg of a ring always gets away. Which one?",
    "A corner can be taken whole, from the right side. Which?",
    "Four to a crate, if you are there in time. Which ones?",
    "The two wings match. Does your way across them?",
    "The top mirrors the bottom. Does your route?",
    "Turn it over and nothing changes. Where is the way in?",
    "Each sail has its twin. Will you ride both?",
];

pub fn is_old_puzzle(about: &About) -> bool {
    about.advice.as_deref().is_some_and(|advice| QUESTIONS.contains(&advice))
}
