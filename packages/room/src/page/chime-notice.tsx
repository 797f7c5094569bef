import { useEffect, useState } from 'preact/hooks';
import { useSay } from '../components/say.tsx';
import { whenChimeIsReady } from './chime.ts';

export function ChimeNotice() {
  const say = useSay();
  const [isReady, setReady] = useState(false);
  useEffect(() => void whenChimeIsReady.then(() => setReady(true)), []);
  return isReady ? null : (
    <p class="silent" role="status">
      {say('wall.silent')}
    </p>
  );
}
