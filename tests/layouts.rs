//! Tables, oriented orders and the layouts of real tools.
