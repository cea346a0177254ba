// Solve, Edit and the reader of pasted text load together, since work goes between them.

import { EditPanel } from "../solve/edit/EditPanel";
import "../dialogs/open/open";
import { SolvePanel } from "../solve/SolvePanel";
import { stopOnEdit } from "../state/search";

stopOnEdit();

export default { solve: SolvePanel, edit: EditPanel };
