import Type from "typebox";
import { type CommandSpec, envelope, flag, integer, maxChars, requiredText } from "../command.js";
import { crawlResult, job, jobHandle, researchResult } from "../jobs.js";

const id = requiredText("The job's id");

export default {
  order: 55,
  forAgents: true,
  summary: "List, resume or cancel crawl and research jobs",
  subcommands: {
    list: {
      summary: "List the jobs whose result has not been collected",
      examples: ["jobs list"],
      input: { all: flag("Also list the jobs that ended in the last day") },
      output: envelope("JobList", { jobs: Type.Array(job) }),
    },
    resume: {
      summary: "Wait for a job and return its result",
      about: "It never starts a job, and it returns a collected result again for a day.",
      operands: ["<id>"],
      handlesInterrupt: true,
      input: { id, timeout: integer("How long to wait", { minimum: 1, placeholder: "SECONDS" }), maxChars },
      output: Type.Union([researchResult, crawlResult]),
    },
    cancel: {
      summary: "Cancel a job where the provider can, and forget it",
      about: "After this, the same command starts a new job, which is billed again.",
      operands: ["<id>"],
      input: { id },
      output: jobHandle,
    },
  },
} satisfies CommandSpec;
