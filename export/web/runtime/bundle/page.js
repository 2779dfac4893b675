/*! MIT License, by Greensward's and three.js's authors. Generated: do not edit. */
"use strict";(()=>{})();
