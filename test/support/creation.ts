// New Agent, export and import on a `project()`.
import { agentsIn } from '../../server/src/claude/agents/collection';
import { agentsJson, exportAgent } from '../../server/src/editing/creation/export-json';
import { planImport } from '../../server/src/editing/creation/import-json';
import { answersOf, planNewAgent } from '../../server/src/editing/creation/new-agent';
import { BLANK, TEMPLATES } from '../../server/src/editing/creation/templates';
import { destinations } from '../../server/src/editing/management/files';

export const originIn = (place, scope = 'project') =>
  destinations([place.workspace]).find((origin) => origin.scope === scope);

function carryOut(place, plan) {
  if (!plan.refusal) place.apply(plan.changes);
  return plan;
}

/** Creates an agent from a template's answers and these. Gives the plan, or its `refusal`. */
export function create(place, { scope = 'project', template = BLANK.id, ...answers }) {
  const proposal = answersOf([BLANK, ...TEMPLATES].find(({ id }) => id === template));
  return carryOut(place, planNewAgent(originIn(place, scope), { ...proposal, ...answers }));
}

export const exportAll = (place) => agentsJson(agentsIn(originIn(place)).map(exportAgent));

export function importJson(place, json, scope = 'project') {
  const text = typeof json === 'string' ? json : JSON.stringify(json);
  return carryOut(place, planImport(originIn(place, scope), { path: '', text, isOpen: true }));
}
