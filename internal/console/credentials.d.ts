/** What the console reads of openapi.yaml about connections and the secret key. */
declare namespace Api {
  interface ConnectionSpec {
    type: string; token_url: string; client_id: string; client_secret: string; client_auth?: string; scopes?: string[]; params?: Record<string, string>;
  }
  interface Connection extends Named, ConnectionSpec {
    token_expires_at: string | null; last_error: { at: string; message: string } | null; updated_at: string;
  }
  interface ProcessKeys { name: string; program: string; key_id: string; previous_key_id?: string; seen_at: string }
  interface SecretKeyStatus {
    state: "single" | "adding" | "added" | "swapping" | "encrypting" | "rotated"; detail: string; key_id: string; rotated_at: string | null;
    secrets_encrypted: number; secrets_unreadable: number; older_live_flows: number; processes: ProcessKeys[];
  }
}
