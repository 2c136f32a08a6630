// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/v1/coding_plan/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["search"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coding_plan/vlm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["vlm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/token_plan/remains": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["remains"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/query_balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["balance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        SearchRequest: {
            q: string;
        };
        /** @description What a search with no hits returns is unconfirmed, so a bare report of success counts as one */
        SearchReply: {
            base_resp?: Record<string, unknown>;
            organic?: {
                link: string;
                title?: string | null;
                snippet?: string | null;
                date?: string | null;
            }[] | null;
        };
        VlmRequest: {
            prompt: string;
            image_url: string;
        };
        VlmReply: {
            content: string | null;
        };
        RemainsReply: {
            model_remains: components["schemas"]["Bucket"][];
        };
        Bucket: {
            model_name: string;
            start_time?: number;
            end_time?: number;
            current_interval_total_count?: number;
            /** @description Has meant both used and remaining */
            current_interval_usage_count?: number;
            current_interval_remaining_percent?: number;
            current_interval_status?: number;
            weekly_start_time?: number;
            weekly_end_time?: number;
            current_weekly_total_count?: number;
            /** @description Has meant both used and remaining */
            current_weekly_usage_count?: number;
            current_weekly_remaining_percent?: number;
            current_weekly_status?: number;
            weekly_boost_permille?: number;
        };
        BalanceReply: {
            available_amount: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    search: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SearchRequest"];
            };
        };
        responses: {
            /** @description Ten results at most */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchReply"];
                };
            };
        };
    };
    vlm: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VlmRequest"];
            };
        };
        responses: {
            /** @description The model's answer about one image */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VlmReply"];
                };
            };
        };
    };
    remains: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is left of a Token Plan */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RemainsReply"];
                };
            };
        };
    };
    balance: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The balance behind a pay-as-you-go key */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BalanceReply"];
                };
            };
        };
    };
}
