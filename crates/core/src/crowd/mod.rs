//! Thousands of agents that chase goals and keep apart.
