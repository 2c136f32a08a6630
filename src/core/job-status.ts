/** Whether a provider's word for a job's state says that it is over, with no result. */
export const endedBadly = (status: string | undefined): boolean => status === "failed" || status === "cancelled";
