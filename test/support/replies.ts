export const down = () => ({ status: 503, body: {} });
export const hang = () => () => {};
export const spent = () => ({ status: 432, body: {} });

/** An Exa search reply. */
export const exaHits = (...urls) => ({
  body: { results: urls.map((url) => ({ url, title: url, highlights: ["summary"] })) },
});

/** A Tavily usage reply with this share of 1,000 credits left. */
export const tavilyUsage = (percent) => ({
  body: {
    key: { usage: 1000 - percent * 10, limit: 1000 },
    account: { current_plan: "Researcher", plan_usage: 1000 - percent * 10, plan_limit: 1000 },
  },
});

export const firecrawlCredits = (percent) => ({
  body: { success: true, data: { remainingCredits: percent * 10, planCredits: 1000 } },
});
