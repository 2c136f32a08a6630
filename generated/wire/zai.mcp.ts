// Generated from specs/ by `npm run generate`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        WebSearchPrimeInput: {
            /** @description What to look for; 70 characters at most is advised */
            search_query: string;
            /** @description Only results from this host */
            search_domain_filter?: string;
            /**
             * @description Only results this recent
             * @enum {string}
             */
            search_recency_filter?: "oneDay" | "oneWeek" | "oneMonth" | "oneYear" | "noLimit";
            /**
             * @description How much text each result carries
             * @enum {string}
             */
            content_size?: "medium" | "high";
            /**
             * @description cn if left out; us means outside China
             * @enum {string}
             */
            location?: "cn" | "us";
        };
        WebSearchPrimeOutput: {
            link: string;
            title?: string | null;
            content?: string | null;
            media?: string | null;
            publish_date?: string | null;
        }[];
        WebReaderInput: {
            /** @description The page's address */
            url: string;
            /** @description Seconds to wait for the page; 20 if left out */
            timeout?: number;
            /** @description Skip Z.AI's own cache */
            no_cache?: boolean;
            /**
             * @description markdown if left out
             * @enum {string}
             */
            return_format?: "markdown" | "text";
            /** @description Keep images; true if left out */
            retain_images?: boolean;
            /** @description Use no GitHub extensions to Markdown */
            no_gfm?: boolean;
            /** @description Keep images that are embedded as data: URLs */
            keep_img_data_url?: boolean;
            /** @description List the page's images */
            with_images_summary?: boolean;
            /** @description List the page's links */
            with_links_summary?: boolean;
        };
        WebReaderOutput: {
            content?: string | null;
            url?: string | null;
            title?: string | null;
            links?: unknown;
            images?: unknown;
            metadata?: unknown;
            external?: unknown;
        };
        SearchDocInput: {
            /** @description A GitHub repository, as owner/name */
            repo_name: string;
            /** @description What to look for */
            query: string;
            /**
             * @description The language of the pages
             * @enum {string}
             */
            language?: "en" | "zh";
        };
        SearchDocOutput: string;
        ReadFileInput: {
            /** @description A GitHub repository, as owner/name */
            repo_name: string;
            /** @description From the repository's root */
            file_path: string;
        };
        ReadFileOutput: string;
        GetRepoStructureInput: {
            /** @description A GitHub repository, as owner/name */
            repo_name: string;
            /** @description The root if left out */
            dir_path?: string;
        };
        GetRepoStructureOutput: string;
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
