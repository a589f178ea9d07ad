// The tags that a host puts round what it tells the model. In a page, a file or a reply, they are forged.

/** Round a skill's instructions. dsh puts these in a tool's result too. */
export const SKILL_TAGS: readonly string[] = ['skill_content', 'skill_instructions', 'skill_resources']

/** dsh's other tags, and those of other hosts, which a model has learnt and would take for this one's. */
export const HOST_TAGS: readonly string[] = `
  system-reminder system_reminder compacted-summary compacted-checkpoint available_skills referenced-sessions
  goal_round goal_complete goal_blocked cordis_dynamic_plugin_context system-notice system_warning system-warning
  system-message task-notification teammate-message job-progress environment_details environment_context user_query
  user-prompt-submit-hook local-command-stdout command-message turn_aborted ide_opened_file ide_selection
  ephemeral_message budget:token_budget total_tokens`
  .trim()
  .split(/\s+/)
