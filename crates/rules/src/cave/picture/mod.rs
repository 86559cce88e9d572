//! What the cave's shader is given.
