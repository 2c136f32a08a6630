import { pageFailed, type ScoutlineError } from "./errors.js";
import type { Page } from "./tasks.js";

/** A challenge says little else. A longer page that uses the same words is writing about challenges. */
const LONGEST_CHALLENGE = 1200;
const CHALLENGE_TITLE =
  /^(just a moment|attention required!|one more step|pardon our interruption|are you a (robot|human)|robot check|ddos-guard|vercel security checkpoint)/i;
const CHALLENGE_TEXT =
  /^[#*\s]{0,8}(just a moment(\.{3}|…)|checking (your browser|if the site connection is secure)|enable javascript and cookies to continue|(please )?verify(ing)? (that )?you are (a )?human|please enable js and disable any ad ?blocker|sorry, you have been blocked)|needs to review the security of your connection|unusual traffic from your computer network/im;

/** Why a page that a provider returned as a success is not one. */
export function pageProblem({ content, status, title, verbatim }: Page): ScoutlineError | undefined {
  if (status && status >= 400) return pageFailed(`the site answered HTTP ${status}`, status);
  if (!content || !/\S/.test(content)) return pageFailed("it is empty");
  if (verbatim || content.length > LONGEST_CHALLENGE) return undefined;
  const challenged = CHALLENGE_TITLE.test(title?.trim() ?? "") || CHALLENGE_TEXT.test(content);
  return challenged ? pageFailed("the site answered with a challenge meant to stop robots", 403) : undefined;
}
