import type { FacilitatorView } from '../../views/facilitator-view.ts';
import type { Send } from '../use-room.ts';

export interface PanelProps {
  readonly view: FacilitatorView;
  readonly send: Send<FacilitatorView>;
}
