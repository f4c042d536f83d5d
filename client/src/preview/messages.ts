// What the panels and the pages inside them say to each other.
import type { Params, Result } from '../../../server/src/protocol';

export type PreviewData = Result<'preview'>;
export type Preview = NonNullable<PreviewData>['preview'];
export type RunMode = Preview['usualMode'];
export type ModeView = NonNullable<Preview['modes']>[RunMode];
export type Note = ModeView['about'];
export type Source = NonNullable<Note['source']>;
export type Viewpoint = NonNullable<Params<'preview'>['viewpoint']>;

export type ComparisonData = Result<'comparison'>;
export type ComparisonRow = ComparisonData['comparison']['rows'][number];

export type PageMessage =
  | { readonly kind: 'ready' }
  | { readonly kind: 'open'; readonly source: Pick<Source, 'file'> & Partial<Source> }
  | { readonly kind: 'view'; readonly viewpoint: Viewpoint }
  | { readonly kind: 'tryHook'; readonly matcher: string | undefined }
  | {
      readonly kind: 'preview';
      readonly agent: Pick<ComparisonRow, 'name' | 'file'>;
      readonly folder: string;
    };
