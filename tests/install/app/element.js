import "mayan-puzzle/element";
