import { readFile, scenarioOf } from '../scenario/file.ts';
import { located, locator } from '../scenario/locate.ts';
import { type ReadRelative, readNamed, relativeTo } from '../scenario/named-file.ts';
import { parseJsonOrYaml } from '../scenario/yaml.ts';
import { CAMPAIGN_FAULT, type Campaign, campaignShape, parseCampaign } from './campaign.ts';

function namedScenario(path: string, field: string, read: ReadRelative): unknown {
  return scenarioOf(path, readFile(path, readNamed(read, path, field), relativeTo(path, read))).document;
}

/** Reads the text of a campaign file, with the scenario files that it names. Throws an InputError. */
export function campaignIn(text: string, file: string, read: ReadRelative): Campaign {
  const input = parseJsonOrYaml(text, file);
  return located(CAMPAIGN_FAULT, locator(text, file), () => {
    const written = campaignShape(input);
    const missions = written.missions.map(({ scenario, ...mission }, index) => ({
      ...mission,
      scenario: typeof scenario === 'string' ? namedScenario(scenario, `missions[${index}].scenario`, read) : scenario,
    }));
    return parseCampaign({ ...written, missions });
  });
}
