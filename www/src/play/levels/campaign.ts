import { type Pack, readPack } from "mayan-puzzle";
import text from "../../../../packs/campaign.json?raw";

/** The campaign's id among the packs. */
export const CAMPAIGN = "campaign";

let pack: Pack | undefined;

export function campaign(): Pack {
  pack ??= readPack(text);
  return pack;
}
