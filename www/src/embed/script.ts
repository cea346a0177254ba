// The site's `element.js`, which other people's pages load for <mayan-board>.

import "../element";
