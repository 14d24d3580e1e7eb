//! Several players, their aim, prompts and rumble.
