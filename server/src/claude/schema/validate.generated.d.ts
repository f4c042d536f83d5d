// Types for validate.generated.js, which scripts/generate-validator.ts writes during the build.

export interface ValidationError {
  /** A JSON Pointer to the value at fault. */
  instancePath: string;
  keyword: string;
  params: { missingProperty?: string };
}

export declare const validate: {
  (frontmatter: unknown): boolean;
  errors?: ValidationError[] | null;
};
