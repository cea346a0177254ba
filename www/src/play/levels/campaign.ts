// A chunk of its own, so that a challenge link loads without it. Loading it puts it on the shelf.

import { readPack } from "mayan-puzzle";
import text from "../../../../packs/campaign.json?raw";
import { loadedCampaign } from "./shelf";

export const campaign = readPack(text);

loadedCampaign.value = campaign;
