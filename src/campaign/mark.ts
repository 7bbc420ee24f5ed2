/** It may hold a game's save, so ask this first. */
export function isCampaignSave(text: string): boolean {
  return /"save"\s*:\s*"h-hour-campaign"/.test(text);
}

/** By its `campaign` field, in YAML or JSON. A campaign's save holds one, so ask this second. */
export function isCampaignFile(text: string): boolean {
  return /(^|[{,]\s*)["']?campaign["']?\s*:\s*["']?h-hour/m.test(text);
}
