export type ErrorCode =
  | "VALIDATION_ERROR"
  | "CONFIGURATION_ERROR"
  | "AUTH_ERROR"
  | "QUOTA_ERROR"
  | "API_ERROR"
  | "NETWORK_ERROR"
  | "TIMEOUT_ERROR"
  | "UNSUPPORTED_CAPABILITY"
  | "UNSUPPORTED_OPTION"
  | "FILE_ERROR"
  | "SCRIPT_ERROR"
  | "CANCELLED"
  | "LOAD_ERROR"
  | "UNKNOWN_ERROR";

/** Why a provider's call failed. Retries, cooldowns and fallback are decided from this, never from wording. */
const FAULTS = {
  /** The key was rejected. */
  auth: { code: "AUTH_ERROR", statusCode: 401 },
  /** The plan or the credit is used up. */
  quota: { code: "QUOTA_ERROR", statusCode: 429 },
  /** Too many requests for the moment. */
  rate: { code: "API_ERROR", statusCode: 429 },
  /** The provider reported a fault of its own. */
  server: { code: "API_ERROR" },
  /** The reply is not what the provider's contract describes. */
  malformed: { code: "API_ERROR", statusCode: 502 },
  /** The provider will not serve this request, though it is otherwise well. */
  request: { code: "API_ERROR" },
  /** The page, file or repository that was asked for failed, not the provider. */
  target: { code: "API_ERROR" },
  /** The provider says "no results" with an error status. */
  empty: { code: "API_ERROR" },
  /** The provider needs a setting changed. */
  setup: { code: "CONFIGURATION_ERROR" },
  network: { code: "NETWORK_ERROR" },
  timeout: { code: "TIMEOUT_ERROR" },
  /** The provider lacks the capability, refuses an option or cannot take this input. Nothing was sent. */
  unfit: { code: "UNSUPPORTED_OPTION" },
} as const satisfies Record<string, { code: ErrorCode; statusCode?: number }>;

export type Fault = keyof typeof FAULTS;

export interface ErrorDetails {
  /** What to do about it. */
  help?: string;
  statusCode?: number;
  /** Set when one provider failed, so that another may be tried. An error without it ends the operation. */
  fault?: Fault;
  /** The provider's own error code, such as Z.AI's "1113". */
  vendorCode?: string;
  /** How long the provider asked us to wait. */
  waitMs?: number;
  /** True when the request surely never reached the provider. */
  unsent?: boolean;
}

export class ScoutlineError extends Error implements ErrorDetails {
  override readonly name = "ScoutlineError";
  readonly code: ErrorCode;
  declare readonly help?: string;
  declare readonly statusCode?: number;
  declare readonly fault?: Fault;
  declare readonly vendorCode?: string;
  declare readonly waitMs?: number;
  declare readonly unsent?: boolean;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }

  /** A copy with some parts changed. */
  with({ message = this.message, ...changes }: ErrorDetails & { message?: string }): ScoutlineError {
    return new ScoutlineError(this.code, message, { ...this, ...changes });
  }
}

export function failure(fault: Fault, message: string, details: ErrorDetails = {}): ScoutlineError {
  const { code, ...fixed } = FAULTS[fault];
  return new ScoutlineError(code, message, { ...details, ...fixed, fault });
}

export const invalid = (message: string, help?: string): ScoutlineError =>
  new ScoutlineError("VALIDATION_ERROR", message, { help, statusCode: 400 });

export const misconfigured = (message: string, help?: string): ScoutlineError =>
  new ScoutlineError("CONFIGURATION_ERROR", message, { help });

/** The page itself failed. `status` is the site's, where known. */
export const pageFailed = (reason: string, status?: number | null): ScoutlineError =>
  failure("target", `The page could not be read: ${reason}`, { statusCode: status && status >= 400 ? status : 422 });

export const hasFault = (error: unknown, ...faults: Fault[]): error is ScoutlineError =>
  error instanceof ScoutlineError && error.fault !== undefined && faults.includes(error.fault);

export const systemCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

export function asScoutlineError(error: unknown): ScoutlineError {
  if (error instanceof ScoutlineError) return error;
  const message = error instanceof Error ? error.message : String(error);
  return new ScoutlineError(systemCode(error) === "MODULE_NOT_FOUND" ? "LOAD_ERROR" : "UNKNOWN_ERROR", message);
}

export const exitStatusOf = ({ code }: ScoutlineError): number =>
  code === "CONFIGURATION_ERROR" ? 3 : code === "CANCELLED" ? 130 : 1;

export interface ErrorEnvelope {
  success: false;
  error: string;
  code: ErrorCode;
  help?: string;
  statusCode?: number;
}

export const errorEnvelope = ({ message, code, help, statusCode }: ScoutlineError): ErrorEnvelope => ({
  success: false,
  error: message,
  code,
  help,
  statusCode,
});
