// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkSearch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ((value.base_resp === undefined || (!("base_resp" in value) || (typeof value.base_resp === "object" && value.base_resp !== null && !(Array.isArray(value.base_resp))))) && (value.organic === undefined || (!("organic" in value) || ((Array.isArray(value.organic) || value.organic === null) && (!(Array.isArray(value.organic)) || value.organic.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("link" in unique_0 && (((typeof unique_0.link === "string" && (unique_0.title === undefined || (!("title" in unique_0) || (typeof unique_0.title === "string" || unique_0.title === null)))) && (unique_0.snippet === undefined || (!("snippet" in unique_0) || (typeof unique_0.snippet === "string" || unique_0.snippet === null)))) && (unique_0.date === undefined || (!("date" in unique_0) || (typeof unique_0.date === "string" || unique_0.date === null)))))))))))))));
  return check_0;
})();

export const checkVlm: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("content" in value && (typeof value.content === "string" || value.content === null))));
  return check_0;
})();

export const checkRemains: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("model_remains" in value && (Array.isArray(value.model_remains) && value.model_remains.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("model_name" in unique_0 && (((((((((((((typeof unique_0.model_name === "string" && (unique_0.start_time === undefined || (!("start_time" in unique_0) || Number.isFinite(unique_0.start_time)))) && (unique_0.end_time === undefined || (!("end_time" in unique_0) || Number.isFinite(unique_0.end_time)))) && (unique_0.current_interval_total_count === undefined || (!("current_interval_total_count" in unique_0) || Number.isFinite(unique_0.current_interval_total_count)))) && (unique_0.current_interval_usage_count === undefined || (!("current_interval_usage_count" in unique_0) || Number.isFinite(unique_0.current_interval_usage_count)))) && (unique_0.current_interval_remaining_percent === undefined || (!("current_interval_remaining_percent" in unique_0) || Number.isFinite(unique_0.current_interval_remaining_percent)))) && (unique_0.current_interval_status === undefined || (!("current_interval_status" in unique_0) || Number.isFinite(unique_0.current_interval_status)))) && (unique_0.weekly_start_time === undefined || (!("weekly_start_time" in unique_0) || Number.isFinite(unique_0.weekly_start_time)))) && (unique_0.weekly_end_time === undefined || (!("weekly_end_time" in unique_0) || Number.isFinite(unique_0.weekly_end_time)))) && (unique_0.current_weekly_total_count === undefined || (!("current_weekly_total_count" in unique_0) || Number.isFinite(unique_0.current_weekly_total_count)))) && (unique_0.current_weekly_usage_count === undefined || (!("current_weekly_usage_count" in unique_0) || Number.isFinite(unique_0.current_weekly_usage_count)))) && (unique_0.current_weekly_remaining_percent === undefined || (!("current_weekly_remaining_percent" in unique_0) || Number.isFinite(unique_0.current_weekly_remaining_percent)))) && (unique_0.current_weekly_status === undefined || (!("current_weekly_status" in unique_0) || Number.isFinite(unique_0.current_weekly_status)))) && (unique_0.weekly_boost_permille === undefined || (!("weekly_boost_permille" in unique_0) || Number.isFinite(unique_0.weekly_boost_permille))))))))))));
  return check_0;
})();

export const checkBalance: (value: unknown) => boolean = (() => {
  const External = [/^-?\d+(\.\d+)?$/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("available_amount" in value && (typeof value.available_amount === "string" && External[0].test(value.available_amount)))));
  return check_0;
})();
