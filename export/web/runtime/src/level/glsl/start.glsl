// SPDX-License-Identifier: MIT
// What the includes that Godot shares expect of the language.

#undef saturate
#define PI 3.141592653589793
#define TAU 6.283185307179586
#define RENDERER_COMPATIBILITY 0
#define CURRENT_RENDERER 1

#ifdef VERTEX_STAGE
// Both stages compile all functions, but no vertex calls one that needs these.
#define dFdx(value) (value)
#define dFdy(value) (value)
#endif
