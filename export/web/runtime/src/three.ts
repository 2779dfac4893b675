// SPDX-License-Identifier: MIT
// The copy of three.js that a page holds.
export * from "three";
