//! The standalone solutions and the setter's programs.
