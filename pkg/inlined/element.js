import "./index.js";
import "../element.js";
