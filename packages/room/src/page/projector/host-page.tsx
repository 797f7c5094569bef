import { Markdown } from '../../components/markdown.tsx';
import { useSay } from '../../components/say.tsx';
import type { Page } from '../../pages/read-page.ts';
import { Fit } from './fit.tsx';

export function HostPage({ page }: { page?: Page }) {
  const say = useSay();
  if (!page) return null;
  return (
    <div class="host-page" key={page.file}>
      <Fit largest={2.8}>
        <Markdown text={page.text} pictures={page.pictures} keepsLines />
      </Fit>
      {page.codes.length > 0 && (
        <div class="codes">
          {page.codes.map(({ link, size, path }) => (
            <figure>
              <svg
                viewBox={`0 0 ${size} ${size}`}
                role="img"
                aria-label={say('page.qr-code', { link })}
              >
                <rect width={size} height={size} fill="white" />
                <path d={path} fill="black" shape-rendering="crispEdges" />
              </svg>
              {page.codes.length > 1 && (
                <figcaption>
                  <span>{link.replace(/^\w+:\/\//, '')}</span>
                </figcaption>
              )}
            </figure>
          ))}
        </div>
      )}
    </div>
  );
}
