import { Inline, Markdown } from '../../components/markdown.tsx';
import { maxBytes } from '../../roster/limits.ts';
import type { FacilitatorView } from '../../views/facilitator-view.ts';
import { ChimeNotice } from '../chime-notice.tsx';
import { useRoom } from '../use-room.ts';
import { ClockPanel } from './clock-panel.tsx';
import { GroupsPanel } from './groups-panel.tsx';
import { Header } from './header.tsx';
import { LanguagePanel } from './language-panel.tsx';
import type { PanelProps } from './panel-props.ts';
import { PeoplePanel } from './people-panel.tsx';
import { Questions } from './questions.tsx';
import type { Correct } from './roster/column-reading.tsx';
import { RosterPanel } from './roster/roster-panel.tsx';
import { RosterQuestions } from './roster/roster-questions.tsx';
import { TimetablePanel } from './timetable-panel.tsx';

export function Facilitator() {
  const { view, send, post, viewError, actionError } =
    useRoom<FacilitatorView>('/views/facilitator');
  const alerts = [viewError, actionError, ...(view?.problems ?? [])].filter(Boolean);
  const correct: Correct = (corrections) => void post('/roster/corrections', corrections);
  // One byte too many is enough for a refusal, however large the file is.
  const choose = (file: File): void =>
    void post(`/roster?name=${encodeURIComponent(file.name)}`, file.slice(0, maxBytes + 1));
  return (
    <>
      {view && <Header view={view} send={send} />}
      {view && (
        <main>
          <RosterQuestions questions={view.roster?.reading?.questions ?? []} correct={correct} />
          <Questions view={view} send={send} />
          <div>
            <ClockPanel view={view} send={send} />
            <PeoplePanel view={view} send={send} />
          </div>
          <div>
            <GroupsPanel view={view} send={send} />
            <NotesPanel view={view} send={send} />
            <RosterPanel roster={view.roster} correct={correct} choose={choose} />
            <LanguagePanel view={view} send={send} />
          </div>
          <TimetablePanel view={view} send={send} />
        </main>
      )}
      {/* A click may clear one, so they stand where that moves no button. */}
      <div class="alerts" role="alert">
        {alerts.map((alert) => (
          <p>{alert}</p>
        ))}
      </div>
      <footer class="notices">
        <ChimeNotice />
      </footer>
    </>
  );
}

function NotesPanel({ view: { notes, current } }: PanelProps) {
  const isOver = ['delete', 'retrospective'].includes(current.kind);
  return (
    <section class="panel">
      <h2>{isOver ? 'Questions to ask' : 'Watch for'}</h2>
      {notes.map(({ title, watchFor, questions }) => (
        <>
          <h3>{title}</h3>
          {isOver ? (
            <ul class="prose">
              {questions.map((question) => (
                <li>
                  <Inline text={question} />
                </li>
              ))}
            </ul>
          ) : (
            <Markdown text={watchFor || 'This card has no notes for you.'} />
          )}
        </>
      ))}
    </section>
  );
}
