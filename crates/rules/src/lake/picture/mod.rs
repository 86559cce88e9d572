//! What the lake's shader is given.
