// Lavapipe builds into a shader any uniform that alone decides a loop or a branch, and compiles it
// afresh each time that the value changes: seconds a frame. A value that seems to vary by pixel is
// left alone.

// This is always 0, but no compiler can know that.
var<private> zero: i32;

fn init_non_uniform(position: vec4f) {
    zero = i32(position.x < -1.0);
}

// Returns `value` unchanged, in a form that seems to vary by pixel.
fn non_uniform(value: i32) -> i32 {
    return value + zero;
}

// Comparing a uniform with this, in place of 0.0, makes the comparison seem to vary by pixel.
fn non_uniform_zero() -> f32 {
    return f32(zero);
}
