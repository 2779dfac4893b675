// SPDX-License-Identifier: MIT
// In a page, bundle/three.js has run first.
module.exports = globalThis.THREE;
