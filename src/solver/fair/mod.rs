//! The player that is held to the level's sight.
