export const CONFIG_NAME = '.subagent-lens.json';
